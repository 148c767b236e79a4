"""Puts the firmware's view into the fields that the page shows. Nothing is worked out here."""

from typing import Any

from peekbox.decode.reading import Question
from peekbox.outputs.view import PROMPT, READY, TEXT
from peekbox.show import pages
from peekbox_host.sim.simulator import Simulator
from peekbox_host.tricks.model import Trick


def told(simulator: Simulator) -> dict[str, Any]:
    view, reading, trick = simulator.box.view, simulator.reading, simulator.trick
    page = pages.current(reading, trick.deck is not None)
    fields: dict[str, Any] = {
        "routine": simulator.bundle.tricks.index(trick),
        "locked": view.locked,
        "dark": view.dark,
        "reading": simulator.result(),
        "phase": reading.phase,
        "answers": list(reading.answers),
        "gone": [trick.names[label] for label in reading.gone],
        "page": {
            "kind": page.kind,
            "first": page.first,
            "title": view.title,
            "names": [trick.names[label] for label in page.labels],
        },
    }
    if reading.question:
        fields["question"] = _question(reading.question, trick)
    return fields | (_text(simulator) if view.body == TEXT else {"prompt": _prompt(simulator)})


def _question(question: Question, trick: Trick) -> dict[str, Any]:
    if question.trait is None:
        text = f"{trick.labels[question.label]}?"
    else:
        text = trick.traits[question.trait].question
    names = [name for label, name in enumerate(trick.names) if question.true_of(label)]
    return {"place": question.place, "text": text, "trueOf": names}


def _text(simulator: Simulator) -> dict[str, Any]:
    """Outside a dialog, a view of plain text is the menu or one of its pages."""
    view = simulator.box.view
    lines = [line for line in (view.title, *view.lines) if line]
    if not (dialog := simulator.dialog):
        return {"lines": lines, "menu": True}
    asked = {
        "command": dialog.command,
        "step": dialog.step,
        "first": dialog.first,
        "chosen": dialog.chosen,
    }
    return {"lines": lines, "dialog": asked}


def _prompt(simulator: Simulator) -> str:
    view, trick = simulator.box.view, simulator.trick
    if view.table and trick.prompts and view.body in (READY, PROMPT):
        return view.table.text(b"P", view.table.prompt(view.answers))
    return ""
