"""Leaving some of a test's cases to the long run."""

import pytest


def long(*values, **options):
    """A case for `parametrize` that runs only with `--full`."""
    return pytest.param(*values, marks=pytest.mark.full, **options)
