"""What every command says of the files it reads, and how it copes with where its output goes."""

import os
import subprocess
import sys

import pytest

from peekbox_host import load_deck


def shell(command, **environment):
    return subprocess.run(
        f'"{sys.executable}" -m peekbox_host {command}',
        shell=True,
        capture_output=True,
        env=os.environ | environment,
    )


def test_words_show_lists_the_entries_and_says_what_it_guessed(peekbox, tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes("Things:\napple\ncafé\nplum".encode("cp1252"))
    status, out, err = peekbox("words", "show", path, "--json")
    assert (status, out) == (0, {"entries": ["apple", "café", "plum"]})
    assert err.startswith(f"Read {path}: 3 entries, from 'apple' to 'plum'. Guessed the encoding")
    assert err.endswith("Left out a title: 'Things:'.\n")
    assert peekbox("words", "show", path)[1] == "  1  apple\n  2  café\n  3  plum\n"


def test_only_commands_say_what_they_read_and_only_once(peekbox, capsys, tmp_path):
    path = tmp_path / "stack.txt"
    path.write_text(" ".join(load_deck("universal")))
    said = f"Read {path}: 52 cards, from KH to 7S.\n"
    assert peekbox("read", "RBBBBR", "--deck", path, "--json")[2] == said
    assert peekbox("read", "RBBBBR")[2] == ""
    load_deck(path)
    assert capsys.readouterr().err == ""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize(
    "command", ["read RBBBBR >/dev/full", "--help >/dev/full", "deck list >&-"]
)
def test_output_that_cannot_be_written_is_one_line(command):
    done = shell(command)
    assert done.returncode == 1
    assert done.stderr.startswith(b"peekbox: Cannot write the output: ")
    assert done.stderr.count(b"\n") == 1


@pytest.mark.parametrize("columns", [80, 140])
def test_an_old_console_gets_letters_and_a_screen_in_ascii(columns):
    printed = shell("demo --seed 1", PYTHONIOENCODING="cp1252", COLUMNS=str(columns)).stdout
    lines = printed.decode("ascii").splitlines()
    assert lines[0].endswith("take: " + lines[-1].split("  ")[0])
    screen = [line for line in lines if line.startswith("|")]
    assert {len(line) for line in screen} == {66 if columns == 80 else 130}
    assert len(screen) == 32
    assert b"#" in printed
    assert b"?" not in printed
