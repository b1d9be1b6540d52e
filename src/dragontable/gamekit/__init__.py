"""What the games are built with besides `core`: the parts that a game provides, and helpers for writing them."""
