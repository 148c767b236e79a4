"""The description from which the page draws its forms."""

from typing import Any

from peekbox_host.app.show.controls import ROUTINE, SETTINGS, Control, choice_label
from peekbox_host.app.show.draft import DEFAULTS
from peekbox_host.app.show.folder import SUFFIXES
from peekbox_host.config.show import LIMITS, MOST_ROUTINES
from peekbox_host.design.brief import PACKS
from peekbox_host.files import LARGEST_BYTES
from peekbox_host.install import uf2


def form() -> dict[str, Any]:
    return {
        "routine": _sections(ROUTINE),
        "settings": _sections(SETTINGS),
        "mostRoutines": MOST_ROUTINES,
        "largestFile": LARGEST_BYTES,
        "listSuffixes": SUFFIXES["deck"],
        "largestUf2": uf2.LARGEST_BYTES,
        "packs": [
            {"value": name, "label": f"{name.capitalize()}, {len(cards)} cards"}
            for name, cards in PACKS.items()
        ],
    }


def _sections(sections: dict[str, dict[str, Control]]) -> list[dict[str, Any]]:
    return [
        {"title": title, "controls": [_described(key, each) for key, each in controls.items()]}
        for title, controls in sections.items()
    ]


def _described(key: str, control: Control) -> dict[str, Any]:
    return control._asdict() | {
        "key": key,
        "default": DEFAULTS[key],
        "limits": LIMITS.get(key),
        "choices": [{"value": each, "label": choice_label(key, each)} for each in control.choices],
    }
