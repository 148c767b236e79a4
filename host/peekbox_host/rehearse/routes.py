"""What the page can ask for. Each route takes a JSON object, and gives one or a PDF."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from peekbox import engine
from peekbox_host import paper, reading
from peekbox_host.config.show import Show
from peekbox_host.config.values import choice
from peekbox_host.decks import method
from peekbox_host.errors import PeekboxError
from peekbox_host.rehearse import drills
from peekbox_host.rehearse.boxes import MOST_CONTACTS, Boxes, Contact, LiveBox
from peekbox_host.rehearse.fields import Fields, whole
from peekbox_host.rehearse.repertoire import Act, repertoire
from peekbox_host.sim.simulator import Simulator

Reply = dict[str, Any]
_LARGEST = 2**53  # JavaScript counts no further.


class Routes:
    def __init__(self, show: Show) -> None:
        self._acts = repertoire(show)
        self._boxes = Boxes()
        self._printing = threading.Lock()  # The PDF library's fonts are shared.
        self.by_path: dict[str, Callable[[Fields], Reply | bytes]] = {
            "/api/repertoire": self._repertoire,
            "/api/routine": lambda fields: self._act(fields).described(),
            "/api/open": self._open,
            "/api/run": self._run,
            "/api/cases": self._cases,
            "/api/arithmetic": self._arithmetic,
            "/api/guess": self._guess,
            "/api/print": self._print,
        }

    def _act(self, fields: Fields) -> Act:
        return self._acts[fields.whole("routine", 0, len(self._acts) - 1)]

    def _repertoire(self, fields: Fields) -> Reply:
        return {
            "routines": [
                {"id": at, "title": act.title, "group": act.group, "kind": act.kind}
                for at, act in enumerate(self._acts)
            ],
            "methodDecks": method.METHOD_DECKS,
        }

    def _open(self, fields: Fields) -> Reply:
        """A box just switched on: plain, into its menu, or rigged for one case of a drill."""
        act = self._act(fields)
        if fields.text("fingerprint") != act.fingerprint:
            raise PeekboxError("peekbox rehearse now has other routines. Reload the page.")
        replaces = fields.text("replaces") if "replaces" in fields else ""
        simulator = Simulator(act.bundle).power_on(
            menu=fields.flag("menu") and "drill" not in fields
        )
        shown = None
        if "drill" in fields:
            case = _cases(act, fields.text("drill")).get(fields.text("case"))
            if case is None:
                raise PeekboxError("That drill has no such case. Reload the page.")
            if case.rig:
                case.rig(simulator)
            shown = case.shown
        box = LiveBox(act, simulator)
        return {"state": box.state(), "case": shown, "box": self._boxes.add(box, replaces)}

    def _run(self, fields: Fields) -> Reply:
        contacts = [
            Contact(each.whole("at", 0, _LARGEST), each.whole("button", 1, 6), each.flag("closed"))
            for each in map(Fields, fields.items("contacts", MOST_CONTACTS))
        ]
        first, until = fields.whole("first", 0, _LARGEST), fields.whole("until", 0, _LARGEST)
        return self._boxes.get(fields.text("box")).run(first, contacts, until)

    def _cases(self, fields: Fields) -> Reply:
        return {"keys": list(_cases(self._act(fields), fields.text("drill")))}

    def _arithmetic(self, fields: Fields) -> Reply:
        deck = choice(fields.text("deck"), method.METHOD_DECKS, "deck")
        cases = drills.arithmetic(deck, fields.flag("anyone"))
        return {
            "lesson": method.lesson(deck),
            "cases": {key: case.shown for key, case in cases.items()},
        }

    def _guess(self, fields: Fields) -> Reply:
        """The next question of a game or, once all are answered, the reading."""
        act = self._act(fields)
        trick = act.trick
        if not trick.prompts:
            raise PeekboxError(f"{act.title} is no guessing game. Choose another routine.")
        answers = bytes(
            whole(each, 0, 1, "An answer") for each in fields.items("answers", trick.answers)
        )
        if len(answers) < trick.answers:
            return {"prompt": act.prompt(answers)}
        status, candidates = engine.decode(act.table, answers)
        return {"reading": reading.result(trick, act.table, status, candidates, 1)}

    def _print(self, fields: Fields) -> bytes:
        show = self._act(fields).show
        with self._printing:
            return paper.render(fields.text("what"), show, ".pdf", paper=fields.text("paper"))


@lru_cache(maxsize=16)
def _cases(act: Act, drill: str) -> dict[str, drills.Case]:
    return drills.ON_THE_BOX[choice(drill, drills.ON_THE_BOX, "drill")](act)
