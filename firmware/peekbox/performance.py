"""Holds one performance: the answers, what they mean, and how to take a step back."""

from peekbox import engine
from peekbox.engine import AMBIGUOUS, CORRECTED, IMPOSSIBLE, OK, WAITING, WRONG
from peekbox.fishing import best_question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from peekbox.engine import Poll
    from peekbox.fishing import Question
    from peekbox.table import Table

    State = tuple[bytes, int, str, list[int], Question | None]
    Mark = tuple[State, tuple[State, ...], int]

# Stages.
OPEN = 0
DONE = 1
RESCUE = 2

_UNDO_DEPTH = 24


class Performance:
    """`ending` is "hold" (the magician says when), "full" (the last answer) or "auto"."""

    answers: bytes
    stage: int
    status: str
    candidates: list[int]
    question: "Question | None"

    def __init__(self, table: "Table", spectators: int, ending: str, poll: "Poll") -> None:
        self.table = table
        self._spectators = spectators
        self._ending = ending
        self._poll = poll
        self._cleared: "State" = (b"", OPEN, WAITING, [], None)
        self.clear()

    def clear(self) -> None:
        self.rewind((self._cleared, (), 0))

    def mark(self) -> "Mark":
        """Everything needed to cancel what follows."""
        return self._state, self._past, self.page

    def rewind(self, mark: "Mark") -> None:
        state, self._past, self.page = mark
        self._set(state)

    def undo(self) -> bool:
        if self.status == WAITING and self.answers:  # These steps need no history to take back.
            self._set((self.answers[:-1], OPEN, WAITING, self.candidates, None))
        elif self._past:
            self.rewind((self._past[-1], self._past[:-1], 0))
        else:
            return False
        return True

    def enter(self, answers: bytes, amend: bool = False) -> None:
        """Take new answers. With `amend`, they and the last change are undone as one."""
        past = self._past
        last = len(answers) == self.table.answers
        status, candidates, stage = WAITING, self._cleared[3], OPEN
        if last or self._ending == "auto":
            found = engine.decode(self.table, answers, self._poll)
            if last or found[0] != AMBIGUOUS:
                status, candidates = found
                stage = OPEN if self._ending == "hold" else DONE
        self._step(answers, stage, status, candidates)
        if amend:
            self._past = past

    def finish(self, answers: bytes) -> None:
        """Make the entry final, even if the spectators ran out before the last answer."""
        if self.stage == OPEN:
            status, candidates = engine.decode(self.table, answers, self._poll)
            self._step(answers, DONE, status, candidates)
        self.page = 0

    def rescue(self) -> None:
        """Give up the reading, and offer those that a slip would explain."""
        if self.stage != RESCUE:
            found = engine.alternatives(self.table, self.answers, self._poll)
            if self.status == CORRECTED:  # That one has just been refused.
                found = [each for each in found if each not in self.candidates]
            self._narrow(RESCUE, found)
        self.page = 0

    def reply(self, yes: bool) -> None:
        """Take the answer to the fishing question."""
        if self.question:
            kept = self.question[2]
            if not yes:
                rest = []
                for candidate in self.candidates:
                    if candidate not in kept:
                        rest.append(candidate)
                    self._poll()
                kept = rest
            self._narrow(self.stage, kept)
            self.page = 0

    def _narrow(self, stage: int, candidates: list[int]) -> None:
        if len(candidates) == 1:
            status = CORRECTED if candidates[0] >= WRONG else OK
        else:
            status = AMBIGUOUS if candidates else IMPOSSIBLE
        self._step(self.answers, stage, status, candidates)

    def _step(self, answers: bytes, stage: int, status: str, candidates: list[int]) -> None:
        question = None
        if status == AMBIGUOUS:
            question = best_question(self.table, candidates, self._count(answers), self._poll)
        if status != self.status:
            self.page = 0
        if status != WAITING:
            self._past = self._past[1 - _UNDO_DEPTH :] + (self._state,)
        self._set((answers, stage, status, candidates, question))

    def _set(self, state: "State") -> None:
        self._state = state
        self.answers, self.stage, self.status, self.candidates, self.question = state
        self.count = self._count(self.answers)

    def _count(self, answers: bytes) -> int:
        """How many labels the reading names."""
        return max(len(answers), self._spectators) if self.table.dealt else 1
