"""A question with more options than a menu holds is shown a part at a time."""

from collections.abc import Sequence

from bot.store.aftermaths import Answers
from rules.postbattle.player import Question

MORE = "…"
"""The option that turns a long menu on to its next part."""
_A_MENU = 25


def _turns_id(question: Question) -> str:
    return f"part {question.id}"


def part_shown(answers: Answers, question: Question) -> dict[str, str]:
    """The options that its menu has now: all of them, or a part that ends in More."""
    options = list(question.options.items())
    if len(options) <= _A_MENU:
        return dict(options)
    a_part = _A_MENU - 1
    starts = range(0, len(options), a_part)
    turns = len(answers.get(_turns_id(question), ()))
    first = starts[turns % len(starts)]
    return dict([*options[first : first + a_part], (MORE, "More…")])


def store(
    answers: Answers, question: Question, so_far: Sequence[str], picked: Sequence[str]
) -> None:
    """Store what he picked from the part shown. If he may pick several, other parts' picks stay."""
    shown = part_shown(answers, question)
    chosen = [value for value in picked if value != MORE]
    if question.most > 1:
        elsewhere = [value for value in so_far if value not in shown and value not in chosen]
        answers[question.id] = (*elsewhere, *chosen)
    elif MORE not in picked:
        answers[question.id] = tuple(chosen)
    if MORE in picked:
        answers[_turns_id(question)] = (*answers.get(_turns_id(question), ()), MORE)
