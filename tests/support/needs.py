"""Programs that some tests need."""

import os

import pytest


def missing(program):
    """Skip the test, or fail it where every test must run."""
    (pytest.fail if os.environ.get("REQUIRE_ALL_TESTS") else pytest.skip)(f"{program} is not installed")
