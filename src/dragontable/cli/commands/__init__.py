"""One module for each command, named after it, that defines the Typer function `command`."""
