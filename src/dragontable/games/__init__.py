"""One folder for each game. Only `registry` names them."""
