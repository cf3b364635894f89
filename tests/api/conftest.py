"""The Python module under test."""

import importlib

import pytest


@pytest.fixture(scope="module")
def module(build):
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(build / "python")
        patch.setenv("PYTHONPATH", str(build / "python"))
        yield importlib.import_module("noughts")
