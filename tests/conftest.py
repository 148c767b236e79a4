import json
import os

import pytest

from peekbox_host.cli import main


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every test that opens a browser is slow."""
    for item in items:
        if {"window", "browser"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """No test may touch the user's radio key."""
    os.environ["PEEKBOX_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture
def peekbox(capsys):
    """Run a command in this process. Gives its status, its output (parsed if JSON) and errors."""

    def run(*arguments):
        status = main([str(each) for each in arguments])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in arguments else out, err

    return run
