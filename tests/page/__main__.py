"""`python -m tests.page NAME` prints the cases of tests/page/NAME.py as JSON."""

import sys
from importlib import import_module

from dragontable.core.wire import encode

sys.stdout.buffer.write(encode(import_module(f"tests.page.{sys.argv[1]}").cases()))
