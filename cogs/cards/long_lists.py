"""Lists that are longer than the 25 options which one of Discord's menus holds."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil

from cogs.cards.forms import Answers, Choice
from cogs.cards.message import Button, Key, Menu

A_MENU = 25
MORE = "more"
"""The value of the option that turns a menu's page."""
_A_FORM = 5


def parts(options: Mapping[str, str], size: int = A_MENU) -> list[dict[str, str]]:
    """The options in their order, so many at a time."""
    pairs = list(options.items())
    return [dict(pairs[first : first + size]) for first in range(0, len(pairs), size)]


def page_of(options: Mapping[str, str], page: int, more: str = "More…") -> dict[str, str]:
    """All of them if they fit; or else one page, ending in `MORE`. The first follows the last."""
    if len(options) <= A_MENU:
        return dict(options)
    pages = parts(options, A_MENU - 1)
    return pages[page % len(pages)] | {MORE: more}


def page_with(value: str, options: Mapping[str, str]) -> int:
    """The page on which `page_of` shows this option."""
    return list(options).index(value) // (A_MENU - 1)


def menus(
    prompt: str, action: str, options: Mapping[str, str], keys: tuple[Key, ...] = ()
) -> list[Sequence[Button | Menu]]:
    """A row for each 25. The handler's last key is the row's number, which tells them apart."""
    split = parts(options)
    return [
        [Menu(_numbered(prompt, number, len(split)), action, (*keys, number), part)]
        for number, part in enumerate(split)
    ]


def lists_needed(options: Collection[object]) -> int:
    """How many of a form's five places `choices` takes for these."""
    return ceil(len(options) / A_MENU)


def choices(
    id: str,
    label: str,
    options: Mapping[str, str],
    chosen: Collection[str] = (),
    hint: str | None = None,
) -> list[Choice]:
    """One pick, from as many lists as it takes. `picks` reads the answer."""
    split = parts(options)
    if len(split) == 1:
        return [Choice(id, label, options, list(chosen), hint=hint)]
    return [
        Choice(
            f"{id}-{number}" if number else id,
            _numbered(label, number, len(split)),
            part,
            hint=None if number else hint,
            optional=True,
        )
        for number, part in enumerate(split)
    ]


def picks(answers: Answers, id: str) -> list[str]:
    """All that was picked from the lists that `choices` made."""
    ids = [id, *(f"{id}-{number}" for number in range(_A_FORM))]
    return [value for each in ids for value in answers.chosen(each)]


def _numbered(words: str, number: int, count: int) -> str:
    return f"{words} (list {number + 1} of {count})" if count > 1 else words
