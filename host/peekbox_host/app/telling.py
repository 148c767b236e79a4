"""Puts the firmware's report into the fields that the page shows. Nothing is worked out here."""

from typing import Any

from peekbox import pages
from peekbox.fishing import Question
from peekbox.reading import Reading
from peekbox.report import Message
from peekbox.views.titles import title
from peekbox_host.sim.simulator import Simulator
from peekbox_host.tricks.model import Trick


def told(simulator: Simulator) -> dict[str, Any]:
    report, reading, trick = simulator.box.report, simulator.reading, simulator.trick
    dealt = trick.deck is not None
    page = pages.current(reading, dealt)
    fields: dict[str, Any] = {
        "routine": simulator.bundle.tricks.index(trick),
        "locked": report.locked,
        "dark": report.dark,
        "reading": simulator.result(),
        "phase": reading.phase,
        "answers": list(reading.answers),
        "gone": [trick.names[label] for label in reading.gone],
        "page": {
            "kind": page.kind,
            "first": page.first,
            "title": title(report, reading, page, dealt).long,
            "names": [trick.names[label] for label in page.labels],
        },
    }
    if reading.question:
        fields["question"] = _question(reading.question, trick)
    if isinstance(report.content, Message):
        return fields | _message(report.content)
    return fields | {"prompt": _prompt(simulator, reading)}


def _question(question: Question, trick: Trick) -> dict[str, Any]:
    if question.trait is None:
        text = f"{trick.labels[question.label]}?"
    else:
        text = trick.traits[question.trait].question
    names = [name for label, name in enumerate(trick.names) if question.true_of(label)]
    return {"place": question.place, "text": text, "trueOf": names}


def _message(message: Message) -> dict[str, Any]:
    """Outside a dialog, a message is the menu or one of its pages."""
    lines = [line for line in message.lines if line]
    if not (dialog := message.dialog):
        return {"lines": lines, "menu": True}
    asked = {
        "command": dialog.command,
        "step": dialog.step,
        "first": dialog.first,
        "chosen": dialog.chosen,
    }
    return {"lines": lines, "dialog": asked}


def _prompt(simulator: Simulator, reading: Reading) -> str:
    trick, routine = simulator.trick, simulator.box.report.routine
    if routine and trick.prompts and not reading.finished and len(reading.answers) < trick.answers:
        return trick.prompts[routine.table.prompt(reading.answers)]
    return ""
