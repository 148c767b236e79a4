"""AES-128 in counter mode, then HMAC-SHA-256, with keys from HKDF. See docs/formats.md."""

import struct
from hashlib import sha256

from peekbox import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    Encrypt = Callable[[bytes], bytes]

KEYS_BYTES = 48  # For one direction: 16 for AES, then 32 for HMAC.
_COUNTER_BYTES = const(4)
_TAG_BYTES = const(12)


def _xor(a: bytes, b: bytes) -> bytes:
    """One long number is far quicker than a loop over bytes."""
    return (int.from_bytes(a, "little") ^ int.from_bytes(b, "little")).to_bytes(len(a), "little")


class Hmac:
    """RFC 2104, for a key of at most 64 bytes."""

    def __init__(self, key: bytes) -> None:
        key += bytes(64 - len(key))
        self._inner = _xor(key, b"\x36" * 64)
        self._outer = _xor(key, b"\x5c" * 64)

    def digest(self, data: bytes) -> bytes:
        return sha256(self._outer + sha256(self._inner + data).digest()).digest()


def hkdf(key: bytes, salt: bytes, info: bytes, length: int) -> bytes:
    """RFC 5869."""
    expander = Hmac(Hmac(salt).digest(key))
    keys = b""
    while len(keys) < length:
        keys += expander.digest(keys[-32:] + info + bytes((len(keys) // 32 + 1,)))
    return keys[:length]


def counter_mode(encrypt: "Encrypt", prefix: bytes, first: int, data: bytes) -> bytes:
    """NIST SP 800-38A. Each counter block is the 12-byte prefix, then a number from `first`."""
    numbers = range(first, first + (len(data) + 15) // 16)
    blocks = b"".join([prefix + struct.pack(">I", number) for number in numbers])
    return _xor(data, encrypt(blocks)[: len(data)])


class Channel:
    """One direction of one connection. Its sender seals, and its recipient opens."""

    def __init__(self, aes: "Callable[[bytes], Encrypt]", keys: bytes) -> None:
        self._encrypt = aes(keys[:16])
        self._hmac = Hmac(keys[16:])
        self._count = 0

    def seal(self, plain: bytes) -> bytes:
        self._count += 1
        counter = struct.pack("<I", self._count)
        signed = counter + counter_mode(self._encrypt, counter + bytes(8), 0, plain)
        return signed + self._hmac.digest(signed)[:_TAG_BYTES]

    def open(self, sealed: bytes) -> "bytes | None":
        """None for a message that is forged, damaged, repeated or overtaken."""
        signed, tag = sealed[:-_TAG_BYTES], sealed[-_TAG_BYTES:]
        if len(signed) <= _COUNTER_BYTES:
            return None
        # Comparing hashes of the tags, the time taken says nothing of where they differ.
        if sha256(tag).digest() != sha256(self._hmac.digest(signed)[:_TAG_BYTES]).digest():
            return None
        counter = signed[:_COUNTER_BYTES]
        count = int.from_bytes(counter, "little")
        if count <= self._count:
            return None
        self._count = count
        return counter_mode(self._encrypt, counter + bytes(8), 0, signed[_COUNTER_BYTES:])
