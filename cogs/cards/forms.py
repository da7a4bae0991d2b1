"""Modal forms. Like buttons, they carry their keys and survive a restart."""

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.rosters.cells import whole_number
from bot.rosters.roster import MOST_GOLD
from cogs.cards.message import Key, clip, custom_id, select_options, size_of
from rules.hero import Malformed

LONGEST_TEXT = 4000
_A_SENTENCE = 200


@dataclass(frozen=True)
class Box:
    id: str
    label: str
    default: str = ""
    hint: str | None = None
    required: bool = True
    long: bool = False
    longest: int | None = None
    """In characters. Unless it is given, a short box takes a sentence and a long one all it can."""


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
    notes: Mapping[str, str] = dataclasses.field(default_factory=dict)
    """A line under some of the options, by their values."""


@dataclass(frozen=True)
class Upload:
    """A place for one file, which may be left empty."""

    id: str
    label: str
    hint: str | None = None


@dataclass(frozen=True)
class Uploaded:
    """A file that Discord holds for us."""

    url: str
    size: int


@dataclass(frozen=True)
class Form:
    title: str
    action: str
    keys: tuple[Key, ...]
    fields: Sequence[Box | Choice | Upload]
    intro: str = ""
    """Markdown above the fields. It takes one of a form's five places."""

    def modal(self, campaign_id: int) -> discord.ui.Modal:
        id = custom_id(self.action, campaign_id, self.keys)
        modal = discord.ui.Modal(title=clip(self.title, 45), custom_id=id)
        if self.intro:
            modal.add_item(discord.ui.TextDisplay(self.intro))
        for field in self.fields:
            control = _control(field)
            if control:
                hint = field.hint and clip(field.hint, 100)
                modal.add_item(
                    discord.ui.Label(
                        text=clip(field.label, 45), description=hint, component=control
                    )
                )
        modal.stop()
        return modal


def _control(field: Box | Choice | Upload) -> discord.ui.Item[Any] | None:
    if isinstance(field, Upload):
        return discord.ui.FileUpload(custom_id=field.id, required=False)
    return _box(field) if isinstance(field, Box) else _select(field)


def _box(box: Box) -> discord.ui.Item[Any]:
    if size_of(box.default) > LONGEST_TEXT:
        raise Malformed(f"“{box.label}” is over the {LONGEST_TEXT:,} characters that a form holds")
    longest = box.longest or (LONGEST_TEXT if box.long else _A_SENTENCE)
    return discord.ui.TextInput(
        custom_id=box.id,
        default=box.default or None,
        required=box.required,
        max_length=max(longest, size_of(box.default)),
        style=discord.TextStyle.paragraph if box.long else discord.TextStyle.short,
    )


def _select(choice: Choice) -> discord.ui.Item[Any] | None:
    options = select_options(choice.options, choice.chosen, choice.notes)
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
        self._attachments = data.get("resolved", {}).get("attachments", {})

    def text(self, id: str) -> str:
        field = self._fields.get(id, {})
        return str(field.get("value") or next(iter(self.chosen(id)), "")).strip()

    def chosen(self, id: str) -> list[str]:
        return list(self._fields.get(id, {}).get("values") or [])

    def uploaded(self, id: str) -> Uploaded | None:
        """The file in an `Upload`, if he gave one."""
        for attachment_id in self.chosen(id):
            if attachment := self._attachments.get(attachment_id):
                return Uploaded(attachment["url"], attachment["size"])
        return None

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
