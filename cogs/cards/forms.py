"""Modal forms. Like buttons, they carry their keys and survive a restart."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.rosters.cells import whole_number
from bot.rosters.roster import MOST_GOLD
from cogs.cards.message import Key, clip, custom_id
from rules.hero import Malformed


@dataclass(frozen=True)
class Box:
    id: str
    label: str
    default: str = ""
    hint: str | None = None
    required: bool = True
    long: bool = False


@dataclass(frozen=True)
class Choice:
    id: str
    label: str
    options: Mapping[str, str]
    """Each value, with its label."""
    chosen: Sequence[str] = ()
    several: bool = False
    hint: str | None = None
    optional: bool = False


@dataclass(frozen=True)
class Form:
    title: str
    action: str
    keys: tuple[Key, ...]
    fields: Sequence[Box | Choice]

    def modal(self, campaign_id: int) -> discord.ui.Modal:
        id = custom_id(self.action, campaign_id, self.keys)
        modal = discord.ui.Modal(title=clip(self.title, 45), custom_id=id)
        for field in self.fields:
            control = _box(field) if isinstance(field, Box) else _select(field)
            if control:
                hint = field.hint and clip(field.hint, 100)
                modal.add_item(
                    discord.ui.Label(
                        text=clip(field.label, 45), description=hint, component=control
                    )
                )
        modal.stop()
        return modal


def _box(box: Box) -> discord.ui.Item[Any]:
    return discord.ui.TextInput(
        custom_id=box.id,
        default=box.default or None,
        required=box.required,
        style=discord.TextStyle.paragraph if box.long else discord.TextStyle.short,
    )


def _select(choice: Choice) -> discord.ui.Item[Any] | None:
    options = [
        discord.SelectOption(label=clip(label, 100), value=value, default=value in choice.chosen)
        for value, label in list(choice.options.items())[:25]
    ]
    if not options:
        return None
    optional = choice.several or choice.optional
    return discord.ui.Select(
        custom_id=choice.id,
        options=options,
        placeholder="None" if optional else None,
        min_values=0 if optional else 1,
        max_values=len(options) if choice.several else 1,
        required=not optional,
    )


class Answers:
    """What a player put in a form."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._fields = {part["custom_id"]: part for part in _parts(data) if "custom_id" in part}

    def text(self, id: str) -> str:
        field = self._fields.get(id, {})
        return str(field.get("value") or next(iter(self.chosen(id)), "")).strip()

    def chosen(self, id: str) -> list[str]:
        return list(self._fields.get(id, {}).get("values") or [])

    def gold(self, id: str) -> int:
        return whole_number(self.text(id), f"The {id}", MOST_GOLD)

    def dice(self, id: str, count: int) -> tuple[int, ...]:
        """Exactly this many faces, however they are spaced."""
        typed = self.text(id)
        if not re.fullmatch(rf"(?:[1-6][ ,+]*){{{count}}}", typed):
            wanted = "one die" if count == 1 else f"{count} dice"
            example = " ".join("3526141"[n % 7] for n in range(count))
            raise Malformed(f"“{typed[:40]}” is not {wanted} from 1 to 6, such as {example}")
        return tuple(map(int, re.findall(r"\d", typed)))

    def number(self, id: str, most: int) -> int:
        """0 if it was left empty."""
        return whole_number(self.text(id) or 0, f"The {id}", most)

    def gold_if_given(self, id: str) -> int | None:
        return self.gold(id) if self.text(id) else None


def _parts(node: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for child in node.get("components") or filter(None, [node.get("component")]):
        yield child
        yield from _parts(child)
