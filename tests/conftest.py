import json

import pytest

from peekbox_host.cli import main


@pytest.fixture
def peekbox(capsys):
    """Run a command in this process. Gives its status, its output (parsed if JSON) and errors."""

    def run(*arguments):
        status = main([str(each) for each in arguments])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in arguments else out, err

    return run
