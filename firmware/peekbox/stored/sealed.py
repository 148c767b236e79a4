"""The envelope round every stored file: magic, version, length, payload and CRC-32."""

import struct
from binascii import crc32

HEADER = "<4sHI"
HEADER_BYTES = 10


class Unreadable(Exception):
    """A file that must not be used. Its one argument is DAMAGED, TOO NEW or MISSING."""


def seal(magic: bytes, version: int, payload: bytes) -> bytes:
    body = struct.pack(HEADER, magic, version, HEADER_BYTES + len(payload) + 4) + payload
    return body + struct.pack("<I", crc32(body))


def check_header(head: bytes, magic: bytes, version: int) -> int:
    """Return the length that the file claims."""
    if len(head) < HEADER_BYTES or head[:4] != magic:
        raise Unreadable("DAMAGED")
    _, found, length = struct.unpack_from(HEADER, head)
    # Before the checksum, which a later format may place elsewhere.
    if found != version:
        raise Unreadable("TOO NEW" if found > version else "DAMAGED")
    return int(length)


def check_whole(length: int, actual_length: int, crc: int) -> None:
    """`crc` covers the file with its own checksum, which for a whole file gives a constant."""
    if length != actual_length or crc != 0x2144DF1C:
        raise Unreadable("DAMAGED")


def check(data: bytes, magic: bytes, version: int) -> None:
    check_whole(check_header(data, magic, version), len(data), crc32(data))
