"""Reads and writes the user's files, turning every failure into a message."""

import contextlib
import functools
import locale
import os
import re
import sys

from peekbox_host.errors import PeekboxError

LARGEST_BYTES = 1_000_000

# The name of each kind of file, and how it begins whatever it is called.
_KINDS = {
    ".rtf": ("a Rich Text document", rb"\{\\rtf"),
    ".docx": ("a Word document", rb"PK\x03\x04.*word/document"),
    ".xlsx": ("an Excel workbook", rb"PK\x03\x04.*xl/workbook\.xml"),
    ".pdf": ("a PDF", rb"%PDF"),
    ".png": ("a PNG image", rb"\x89PNG"),
    ".jpg": ("a JPEG image", rb"\xff\xd8\xff"),
    ".html": ("a web page", rb"(?i:\s*+<(!doctype html|html))"),
}
_NEVER_TEXT = re.compile(
    r"\.(pdf|od[tsp]|pages|numbers|pptx?|png|jpe?g|gif|heic|zip|apkg|docx|xlsx)"
)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def read_text(path: str, what: str) -> str:
    """A text file's contents, with newlines as `\\n`. `what` is its kind, as in "show file"."""
    return decode(path, what, read_bytes(path, what), "as plain UTF-8 text", [])


def read_bytes(path: str, what: str, data: bytes | None = None) -> bytes:
    """A file's contents, unless they are given as `data`."""
    try:
        if data is None:
            if os.path.isdir(path):
                raise PeekboxError(f"{path} is a folder. Give the path of the {what} itself.")
            data = _contents(path) if os.path.isfile(path) else _piped(path)
    except FileNotFoundError:
        raise PeekboxError(f"There is no {what} at {path}. Check the name and folder.") from None
    except OSError as error:
        raise PeekboxError(f"Cannot read {path}: {error.strerror}. Check the file.") from None
    if len(data) > LARGEST_BYTES:
        raise PeekboxError(f"{path} is over 1 MB, too large for a {what}. Check the name.")
    return data


def _contents(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(LARGEST_BYTES + 1)


_piped = functools.cache(_contents)  # A pipe can be read only once.


def kind_of(path: str, data: bytes) -> str:
    """As in ".pdf", by content or else by name; empty for what may be plain text."""
    extension = os.path.splitext(path)[1].lower()
    for kind, (_, signature) in _KINDS.items():
        if re.match(signature, data, re.DOTALL):
            return kind
    if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):  # An archive, or Office's old format.
        return extension if extension not in ("", ".txt", ".csv") else ".zip or .doc"
    return extension if _NEVER_TEXT.fullmatch(extension) else ""


def decode(path: str, what: str, data: bytes, remedy: str, notes: list[str]) -> str:
    """The text. A legacy encoding is named in `notes`. `remedy` is as in "as plain text"."""
    import chardet

    if kind := kind_of(path, data):
        name = f"{_KINDS[kind][0]} ({kind})" if kind in _KINDS else f"a {kind} file"
        raise PeekboxError(f"{path} is {name}. Save the {what} {remedy}.")
    # With any more to choose from, a short Western list is often taken for another alphabet.
    own = "mac-roman" if sys.platform == "darwin" else locale.getencoding()
    known = (*_UNICODE, "cp1252", own)
    encoding = chardet.detect(data, max_bytes=LARGEST_BYTES, include_encodings=known)["encoding"]
    try:
        text = data.decode(encoding) if encoding else "\0"
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise PeekboxError(f"{path} is not plain text. Save the {what} {remedy}.")
    if not text.isascii() and str(encoding).lower() not in _UNICODE:
        notes.append(f"Guessed the encoding to be {encoding}; if letters are wrong, save as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_new(path: str, force: bool) -> None:
    """Refuse to replace a file unless the user gave --force."""
    if os.path.lexists(path) and not force:
        raise PeekboxError(f"{path} already exists. Choose another name, or add --force.")


def make_folder(path: str) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        raise PeekboxError(f"Cannot make {path}: {error.strerror}. Choose another.") from None


def write_file(path: str, data: bytes) -> None:
    """Write a whole file, or leave what was there."""
    partial = f"{path}.{os.getpid()}.part"
    try:
        with contextlib.suppress(FileNotFoundError):
            os.remove(partial)
        with open(partial, "xb") as file:  # "x" follows no link that was left under this name.
            with contextlib.suppress(OSError):  # The file is new, or its drive has no modes.
                os.chmod(partial, os.stat(path).st_mode & 0o777)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(partial, path)
    except OSError as error:
        raise PeekboxError(
            f"Cannot write {path}: {error.strerror}. Choose a file in a folder you can write to."
        ) from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(partial)
