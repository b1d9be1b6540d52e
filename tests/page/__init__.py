"""The page's own tests, and the cases that the Python makes for them."""
