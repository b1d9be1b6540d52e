"""Tests that need something which a machine may lack."""

import os

import pytest


def lacking(reason):
    """Skips the test, but for in CI, where everything is meant to be installed."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
