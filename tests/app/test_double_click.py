"""run.py with no arguments, and the page that it opens."""

import importlib.util
import re
import socket
import threading
import webbrowser
from pathlib import Path

import pytest

from peekbox_host.app import __main__ as opener
from peekbox_host.app.fields import Fields
from peekbox_host.app.server import Server
from peekbox_host.errors import PeekboxError


@pytest.fixture
def opened(monkeypatch, tmp_path):
    """Opens the page at any free port, and gives its address and the show that it starts on."""
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(opener, "USUAL_PORT", 0)

    def open_page():
        browsing, seen = threading.Event(), {}
        monkeypatch.setattr(webbrowser, "open", lambda url: (seen.update(url=url), browsing.set()))

        def serve(server):
            browsing.wait(15)
            seen.update(server.routes["/api/show/start"](Fields({}))["show"])

        monkeypatch.setattr(Server, "serve_forever", serve)
        opener._open()
        return seen

    return open_page


def test_it_opens_start_here_on_the_starter_show_in_a_folder_that_it_names(
    opened, tmp_path, capsys
):
    seen = opened()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#start", seen["url"])
    assert (seen["file"], len(seen["routines"])) == ("show.toml", 8)
    assert str(tmp_path / "peekbox shows") in capsys.readouterr().out


def test_it_adds_nothing_to_a_folder_that_has_a_show(opened, tmp_path):
    (tmp_path / "peekbox shows").mkdir()
    (tmp_path / "peekbox shows/Friday.TOML").write_text("[[routine]]\n")
    assert opened()["file"] == "Friday.TOML"
    assert len(list((tmp_path / "peekbox shows").iterdir())) == 1


def test_a_second_double_click_opens_the_first_ones_page(opened, monkeypatch):
    seen = []
    monkeypatch.setattr(webbrowser, "open", seen.append)
    with socket.create_server(("127.0.0.1", 0)) as first:
        port = first.getsockname()[1]
        monkeypatch.setattr(opener, "USUAL_PORT", port)
        with pytest.raises(PeekboxError, match="running in another window"):
            opener._open()
    assert seen == [f"http://127.0.0.1:{port}/#start"]


@pytest.mark.parametrize(
    ("outcome", "said"),
    [(0, None), (1, ""), (SystemExit("No disk."), "No disk."), (OSError("Odd."), "Odd.")],
)
def test_only_a_failure_waits_to_be_read(monkeypatch, capsys, outcome, said):
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[2] / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)

    def main(arguments):
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    on_screen = []
    monkeypatch.setattr("builtins.input", lambda prompt: on_screen.append(capsys.readouterr().err))
    run.main = main
    assert run.double_clicked() == (said is not None)
    assert [said in each for each in on_screen] == [True] * (said is not None)
