"""The rules of the games. Only `registry` names them."""
