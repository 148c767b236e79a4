"""A show as the page holds it: the options that differ from their defaults, spelt as in a file."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from peekbox_host.app.fields import Fields
from peekbox_host.app.show.controls import CONTROLS
from peekbox_host.app.show.folder import Folder
from peekbox_host.config.routine import BELONGS, Routine, amended
from peekbox_host.config.show import (
    MOST_ROUTINES,
    Settings,
    Show,
    checked_settings,
    is_built_in,
    make_show,
)
from peekbox_host.errors import PeekboxError

Values = dict[str, Any]
DEFAULTS: Values = Routine._field_defaults | Settings._field_defaults


class Draft(NamedTuple):
    """`texts` has each routine's lines and comments from its file, or None for a new one."""

    settings: Values
    routines: list[Values]
    texts: list[str | None]

    @classmethod
    def of(cls, routines: list[Routine], settings: Values) -> "Draft":
        options = [_spelt(routine._asdict()) for routine in routines]
        return cls(_spelt(settings), options, [None] * len(routines))

    @classmethod
    def sent(cls, fields: Fields) -> "Draft":
        routines = [Fields(each) for each in fields.items("routines", MOST_ROUTINES)]
        if not routines:
            raise PeekboxError("A show needs a routine. Add one.")
        return cls(
            fields.table("settings", len(Settings._fields)),
            [_applying(each.table("options", len(Routine._fields))) for each in routines],
            [each.text_if_any("text") for each in routines],
        )

    def for_page(self) -> Values:
        pairs = zip(self.routines, self.texts, strict=True)
        return {
            "settings": self.settings,
            "routines": [{"options": options, "text": text} for options, text in pairs],
        }

    def checked(self) -> "Draft":
        """With every value as the commands would read it back."""
        routines = [amended(Routine(), options, "--") for options in self.routines]
        read = Draft.of(routines, checked_settings(self.settings, "--"))
        return read._replace(texts=self.texts)

    def with_files(self, folder: Folder, change: Callable[[str], str]) -> "Draft":
        """With `change` made to the name of every file that the show names."""

        def changed(key: str, value: Any) -> Any:
            control = CONTROLS[key]
            if control.file == "deck":
                return value.lower() if is_built_in(value, folder.root) else change(value)
            return change(value) if control.file and value not in control.choices else value

        settings, *routines = (
            {key: changed(key, value) for key, value in values.items()}
            for values in (self.settings, *self.routines)
        )
        return Draft(settings, routines, self.texts)

    def show(self, folder: Folder, model: str | None = None) -> Show:
        """The show itself, which names no file outside the folder. `model` is the board found."""
        placed = self.checked().with_files(folder, folder.path)
        routines = (amended(Routine(), options, "--") for options in placed.routines)
        return make_show(*routines, **{"board": model, **placed.settings})


def applies(key: str, options: Values) -> bool:
    """Whether an option has any say in a routine with these options."""
    if key == "range" and options.get("words"):
        return False
    return key not in BELONGS or options.get("trick", DEFAULTS["trick"]) in BELONGS[key]


def _applying(options: Values) -> Values:
    """The page keeps a trick's options while another trick is tried."""
    return {key: value for key, value in options.items() if applies(key, options)}


def _spelt(values: Mapping[str, Any]) -> Values:
    return {
        key: "{}..{}".format(*value) if key == "range" else value
        for key, value in values.items()
        if value != DEFAULTS[key]
    }
