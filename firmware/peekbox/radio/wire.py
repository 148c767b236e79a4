"""What passes between the box and a receiver of our own. docs/formats.md describes the bytes."""

from peekbox import const
from peekbox.radio.cipher import KEYS_BYTES, Channel, hkdf

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from peekbox.radio.cipher import Encrypt

VERSION = 1
NONCE_BYTES = 16
HELLO_BYTES = 1 + NONCE_BYTES
POLL = "<HBb"  # The receiver's clock, the number of the state that it has, and the signal in dBm.
REPLY = "<HB"  # That clock again, and the number of the box's state. The state may follow.
REPLY_BYTES = 3
CLOCK_MASK = 0xFFFF

POLL_MS = 400
LEASE_MS = 2000  # How long a poll vouches for the replies that quote it.

_FIRST = const(1)
_LAST = const(2)
_PADDED_BYTES = const(224)  # With its wrapping, that fills the largest packet.
_LONGEST_BYTES = const(4096)


def uuids(key: bytes, receiver: str) -> tuple[bytes, bytes]:
    """The service and its one characteristic, low byte first. To a stranger they are noise."""
    both = hkdf(key, b"", b"peekbox " + receiver.encode(), 32)
    return both[:16], both[16:]


def channels(
    aes: "Callable[[bytes], Encrypt]", key: bytes, receivers_hello: bytes, boxs_hello: bytes
) -> tuple[Channel, Channel]:
    """The one to the receiver, and the one to the box."""
    keys = hkdf(key, receivers_hello + boxs_hello, b"peekbox link", 2 * KEYS_BYTES)
    return Channel(aes, keys[:KEYS_BYTES]), Channel(aes, keys[KEYS_BYTES:])


def padded(state: bytes) -> bytes:
    """So that a state's length does not tell a ten from an ace."""
    return state + b" " * (-len(state) % _PADDED_BYTES)


def fragments(message: bytes, packet_bytes: int) -> list[bytes]:
    size = packet_bytes - 1
    return [
        bytes((_FIRST * (at == 0) | _LAST * (at + size >= len(message)),)) + message[at : at + size]
        for at in range(0, len(message), size)
    ]


class Joiner:
    """Puts fragments together. If one goes astray, the message fails its HMAC."""

    def __init__(self) -> None:
        self._so_far = b""

    def add(self, packet: bytes) -> bytes:
        """The whole message, or nothing yet."""
        flags = packet[0] if packet else 0
        joined = packet[1:] if flags & _FIRST else self._so_far + packet[1:]
        self._so_far = b"" if flags & _LAST or len(joined) > _LONGEST_BYTES else joined
        return joined if flags & _LAST else b""
