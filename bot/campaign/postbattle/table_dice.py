"""Dice from the table, a whole step at a time: every injury, every advance, the exploration.

The sequence asks for one throw after another. To learn what else a step will need, it is run on
past the first missing throw, on a copy, with made-up dice.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from random import Random

from bot.campaign.club import Club
from bot.campaign.postbattle import throw_keys
from bot.campaign.postbattle.replay import Replay, Wanted, judge_throws, keep
from bot.store.aftermaths import Aftermath, Throw
from rules.postbattle.player import Question

Faces = tuple[int, ...]

_MOST_ON_A_LINE = 100
_TYPED = "typed "  # begins the id under which a text that could not be read is kept


class _StepIsOver(Exception):
    pass


class _LookAhead(Replay):
    """Runs through one step from a given throw on, and notes the lines that it meets."""

    def __init__(
        self, club: Club, row: Aftermath, first: Wanted, given: Mapping[str, Faces | None]
    ) -> None:
        """`given` has the faces for some lines, or None for those that the judge is to throw."""
        self.copy = replace(row)
        super().__init__(club, self.copy, to_the_end=True)
        self._first = first
        self._begun = False
        self._made_up: set[str] = set()
        self._undecided: list[Question] = []
        self.unused = dict(given)
        self.missing: dict[str, Wanted] = {}
        self.typed: dict[str, Wanted] = {}
        try:
            self.run()
        except _StepIsOver:
            return

    def ask(self, question: Question) -> tuple[str, ...]:
        """Notes the questions that he has yet to be shown, since a throw may hang on one."""
        if self._begun:
            self._undecided.append(question)
        return super().ask(question)

    def _hangs_on_an_answer(self, key: str) -> bool:
        return any(question.is_bound_by(key) for question in self._undecided)

    def _thrown(self, key: str, what: str, count: int) -> Throw:
        self._begun = self._begun or key == self._first.key
        if not self._begun:
            return super()._thrown(key, what, count)
        if throw_keys.step_of(key) is not throw_keys.step_of(self._first.key):
            raise _StepIsOver
        line = throw_keys.line_of(key)
        if line not in self._made_up:
            if thrown := self.copy.throw(key) or self._from_what_is_given(line, key, what, count):
                self._note_if_typed(line, thrown, count)
                return thrown
            may_be_imagined = self._made_up and throw_keys.is_for_a_newcomer(key)
            if not (may_be_imagined or self._hangs_on_an_answer(key)):
                self.missing[line] = Wanted(key, what, count)
            self._made_up.add(line)
        return Throw(key, what, tuple(Random(key).choices(range(1, 7), k=count)))

    def _from_what_is_given(self, line: str, key: str, what: str, count: int) -> Throw | None:
        faces = self.unused.get(line, ())
        if faces is None and self._hangs_on_an_answer(key):
            return None
        if faces is None:
            return judge_throws(self._club, self.copy, key, what, count)
        if len(faces) < count:
            return None
        self.unused[line] = faces[count:]
        return keep(self.copy, Throw(key, what, faces[:count]))

    def _note_if_typed(self, line: str, thrown: Throw, count: int) -> None:
        if thrown.nonce:
            return
        faces = thrown.faces[:count]
        if earlier := self.typed.get(line):
            self.typed[line] = replace(earlier, typed=earlier.typed + faces)
        else:
            self.typed[line] = Wanted(thrown.key, thrown.what, len(faces), faces)


def of_the_step(club: Club, row: Aftermath, first: Wanted) -> list[Wanted]:
    """A page's lines: those still to be typed or, if `first` is typed, those that have been."""
    ahead = _LookAhead(club, row, first, given={})
    if not first.typed:
        return list(ahead.missing.values())
    return [
        line if throw_keys.may_lead_on(line.key) else replace(line, count=len(line.typed))
        for line in ahead.typed.values()
    ]


def last_typed(row: Aftermath, line: Wanted) -> str:
    """What a form's box for this line begins with: a text that was refused, or else its dice."""
    refused = row.answers.get(_TYPED + line.key)
    return refused[0] if refused else " ".join(map(str, line.typed))


def take(club: Club, row: Aftermath, lines: list[Wanted], texts: list[str]) -> list[str]:
    """Add to the row the dice typed for each line. Returns what is wrong with any of the texts.

    A line that is left empty is asked for again. One that cannot be read keeps its text.
    """
    given: dict[str, Faces | None] = {}
    problems = []
    for line, text in zip(lines, texts, strict=True):
        row.answers.pop(_TYPED + line.key, None)
        if not text:
            continue
        if problem := _problem_with(text, line):
            problems.append(f"{line.what}: {problem}.")
            row.answers[_TYPED + line.key] = (text[: 2 * _MOST_ON_A_LINE],)
        elif _faces(text) != line.typed:
            given[throw_keys.line_of(line.key)] = _faces(text)
    if lines[0].typed:
        row.throws = tuple(
            throw
            for throw in row.throws
            if throw.nonce or throw_keys.line_of(throw.key) not in given
        )
    row.throws = _LookAhead(club, row, lines[0], given).copy.throws
    return problems


def leave_to_the_judge(club: Club, row: Aftermath, lines: list[Wanted]) -> None:
    """Have him throw these lines, and add his dice to the row."""
    his = dict.fromkeys(throw_keys.line_of(line.key) for line in lines)
    row.throws = _LookAhead(club, row, lines[0], his).copy.throws


def _faces(text: str) -> Faces:
    return tuple(int(digit) for digit in islice(re.findall("[1-6]", text), _MOST_ON_A_LINE))


def _problem_with(text: str, line: Wanted) -> str | None:
    count = len(_faces(text))
    enough = count >= line.count if throw_keys.may_lead_on(line.key) else count == line.count
    if enough and re.fullmatch(r"[1-6\s,+]*", text):
        return None
    wanted = "one die" if line.count == 1 else f"{line.count} dice"
    example = " ".join("3526141"[n % 7] for n in range(min(line.count, 8)))
    return f"“{text[:40]}” is not {wanted} from 1 to 6, such as {example}"
