"""The ways in which a view reaches the magician. `parts.OUTPUTS` lists them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from peekbox.outputs.view import View

    class Output(Protocol):
        """An output is made with the box's `Parts`. It renders views, and decides nothing."""

        def present(self, view: View) -> None:
            """Take the latest view. Another may follow at once, so leave slow work to `tick`."""

        def tick(self, now_ms: int) -> bool:
            """Do what is due. True while a pause to save or to collect garbage would be noticed."""

        def recover(self, again: bool) -> None:
            """Carry on after an error, perhaps in mid-`tick`; `again` if it keeps coming."""

        def close(self) -> None:
            """Fall still and dark, because the box is stopping."""
