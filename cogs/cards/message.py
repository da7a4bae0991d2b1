"""A message as data, kept within Discord's limits, with players' text made harmless."""

import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import discord

from bot.store.records import Step
from bot.store.roster import Warband
from cogs.cards import command_links
from cogs.cards.permissions import ATTACH, EMBED

# Buttons' styles.
PRIMARY = discord.ButtonStyle.primary
PLAIN = discord.ButtonStyle.secondary
GOOD = discord.ButtonStyle.success
BAD = discord.ButtonStyle.danger
# Cards' colours.
GOLD = 0xC9A227
BLOOD = 0x9E2A2B
STEEL = 0x5B7C99
ASH = 0x5C5C5C
MOSS = 0x4F772D

_MOST_IN_A_CARD = 5900  # of Discord's 6,000, since it counts an emoji as two

ID_PREFIX = "goat:1"
Key = int | str

_MARKUP = re.compile(r"[\\*_~`|\[\]<>#]|^[-+](?= )", re.M)
_ESCAPE = re.compile(r"\\(.)")
_LOOK_ALIKES = {
    "*": "\N{ASTERISK OPERATOR}",
    "_": "\N{MODIFIER LETTER LOW MACRON}",
    "~": "\N{TILDE OPERATOR}",
    "`": "\N{MODIFIER LETTER GRAVE ACCENT}",
    "|": "\N{LATIN LETTER DENTAL CLICK}",
    "\\": "\N{REVERSE SOLIDUS OPERATOR}",
    "<": "<\N{ZERO WIDTH SPACE}",
    "]": "]\N{ZERO WIDTH SPACE}",
}
_USER = re.compile(r"<@(\d+)>")
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NUMBERED = re.compile(r"^(\d+)\.(?= )", re.M)
# Mentions and links ignore backslashes, so these are broken with a zero-width space.
_LIVE = re.compile(r"@|:(?=//)|(?<=\w)\.(?=[^\W\d]{2})")


def plain(text: object) -> str:
    """Text that shows as typed: no markdown, mention or link."""
    return _escaped(str(text))


@lru_cache(maxsize=2048)
def _escaped(text: str) -> str:
    escaped = _NUMBERED.sub(r"\1\\.", _MARKUP.sub(r"\\\g<0>", _DIRECTION_MARKS.sub("", text)))
    return _LIVE.sub("\\g<0>\u200b", escaped)


def _unmarked(escaped: str) -> str:
    """For a title or a field's name, where some phones read no markdown and would show a `\\`."""
    return _ESCAPE.sub(lambda found: _LOOK_ALIKES.get(found[1], found[1]), escaped)


def size_of(text: str) -> int:
    """Its length as Discord counts it, where an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    """Cut to Discord's limit, with an ellipsis, if it is too long."""
    if size_of(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)]
    return kept.decode("utf-16-le", "ignore") + "…"  # half an emoji is dropped


def within(lines: Iterable[str], limit: int = 1024) -> str:
    """As many whole lines as fit, and a count of the rest."""
    lines = [clip(line, limit - 20) for line in lines if line]
    room = limit - 16
    for n, line in enumerate(lines):
        room -= size_of(line) + 1
        if room < 0:
            return "\n".join([*lines[:n], f"…and {len(lines) - n} more"])
    return "\n".join(lines)


def when(at: float) -> str:
    """A time that each reader sees as "in 3 hours" or "2 days ago"."""
    return f"<t:{int(at)}:R>"


def on_date(at: float) -> str:
    """A day and time that each reader sees in his own language and time zone."""
    return f"<t:{int(at)}:F>"


def owners(warbands: Iterable[Warband]) -> list[int]:
    """The user ids of those of them that have a player."""
    return [warband.owner_id for warband in warbands if warband.owner_id]


def mentions(users: Iterable[int]) -> str:
    """Text that names these users. It pings only those in `Message.ping`."""
    return " ".join(f"<@{user}>" for user in dict.fromkeys(users))


def embed(
    title: str,
    description: str = "",
    fields: Sequence[tuple[str, str]] = (),
    colour: int = STEEL,
    footer: str = "",
) -> discord.Embed:
    """Empty fields are left out. The description gets whatever room the rest leaves."""
    card = discord.Embed(title=clip(_unmarked(title), 256), colour=colour)
    shown = [(clip(_unmarked(name), 200), value) for name, value in fields if value][:25]
    room = _MOST_IN_A_CARD - 256 - len(footer) - sum(size_of(name) for name, _ in shown)
    share = min(1024, (room - min(size_of(description), 1500)) // max(1, len(shown)))
    for name, value in shown:
        card.add_field(name=name, value=clip(value, share), inline=False)
        room -= min(share, size_of(value))
    card.description = clip(description, min(4096, room)) or None
    return card.set_footer(text=_unmarked(footer)) if footer else card


def custom_id(action: str, campaign_id: int, keys: Iterable[Key]) -> str:
    """A control's id, which holds all that its handler needs."""
    words = (str(int(key)) if isinstance(key, bool) else str(key) for key in keys)
    return ":".join([ID_PREFIX, action, str(campaign_id), *words])


@dataclass(frozen=True)
class Button:
    label: str
    action: str
    keys: tuple[Key, ...] = ()
    style: discord.ButtonStyle = PLAIN


def select_options(
    labels: Mapping[str, str], chosen: Collection[str], notes: Mapping[str, str]
) -> list[discord.SelectOption]:
    """The first 25 of a list's options, which is all that Discord shows."""
    return [
        discord.SelectOption(
            label=clip(label, 100),
            value=value,
            description=clip(notes.get(value, ""), 100) or None,
            default=value in chosen,
        )
        for value, label in list(labels.items())[:25]
    ]


@dataclass(frozen=True)
class Menu:
    """A list to pick from. It takes a row to itself, and `Talk.picked` holds the answer."""

    prompt: str
    action: str
    keys: tuple[Key, ...]
    options: Mapping[str, str]
    """Each value, with its label."""
    chosen: Collection[str] = ()
    most: int = 1
    """Above 1, picking nothing is allowed too."""
    notes: Mapping[str, str] = field(default_factory=dict)
    """A line under some of the options, by their values."""

    def item(self, id: str, row: int) -> discord.ui.Item[Any]:
        options = select_options(self.options, self.chosen, self.notes)
        return discord.ui.Select(
            custom_id=id,
            placeholder=clip(self.prompt, 150),
            options=options,
            min_values=1 if self.most == 1 else 0,
            max_values=min(self.most, len(options)),
            required=self.most == 1,
            row=row,
        )


def _item(control: Button | Menu, campaign_id: int, row: int) -> discord.ui.Item[Any]:
    id = custom_id(control.action, campaign_id, control.keys)
    if isinstance(control, Menu):
        return control.item(id, row)
    label = clip(control.label, 80)
    return discord.ui.Button(style=control.style, label=label, custom_id=id, row=row)


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt_text: str | None = None


@dataclass(frozen=True)
class Message:
    text: str = ""
    card: discord.Embed | None = None
    rows: Sequence[Sequence[Button | Menu]] = ()
    files: Sequence[File] = ()
    ping: Sequence[int] = ()
    ping_role: int | None = None

    def _view(self, campaign_id: int) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(row for row in self.rows if row):
            for control in row:
                view.add_item(_item(control, campaign_id, number))
        view.stop()  # or discord.py would keep it; the switchboard answers every click
        return view

    def _files(self) -> list[discord.File]:
        return [
            discord.File(
                io.BytesIO(file.data),
                file.name,
                description=file.alt_text and clip(file.alt_text, 1024),
            )
            for file in self.files
        ]

    def _allowed(self) -> discord.AllowedMentions:
        allowed = discord.AllowedMentions.none()
        allowed.users = [discord.Object(user) for user in dict.fromkeys(self.ping)]
        allowed.roles = [discord.Object(self.ping_role)] if self.ping_role else []
        return allowed

    def making_do(self, lacks: Collection[str]) -> "Message":
        """As it can be shown by a bot that lacks these permissions."""
        card = self.card
        files = self.files
        lines = [self.text]
        if card and EMBED in lacks:
            lines += [f"**{card.title}**", card.description or ""]
            lines += [f"**{each.name}**\n{each.value}" for each in card.fields]
            if card.footer.text:
                lines.append(f"-# {card.footer.text}")
            card = None
        if files and ATTACH in lacks:
            wanted = "I need Attach Files in this channel to hand you {}."
            lines += [plain(file.alt_text or wanted.format(file.name)) for file in files]
            files = ()
            if card:
                card = card.copy().set_image(url=None)
        return replace(self, text="\n".join(filter(None, lines)), card=card, files=files)

    def _as_sent(self) -> tuple[str, discord.Embed | None]:
        """Its text and card, with commands that can be tapped and no user named in the card.

        A phone may show a mention in a card as a bare number, so the text says who is meant.
        """
        users: dict[str, str] = {}
        card = self.card and _card_as_sent(self.card, users)
        key = " · ".join(f"{name} is {mention}" for mention, name in users.items())
        text = f"{self.text}\n-# {key}".strip() if key else self.text
        return _with_links(clip(text, 2000), 2000), card

    def to_send(self, campaign_id: int) -> dict[str, Any]:
        """The arguments for discord.py, for a new message."""
        parts: dict[str, Any] = {"allowed_mentions": self._allowed()}
        text, card = self._as_sent()
        if text:
            parts["content"] = text
        if card:
            parts["embed"] = card
        if any(self.rows):
            parts["view"] = self._view(campaign_id)
        if self.files:
            parts["files"] = self._files()
        return parts

    def to_edit(self, campaign_id: int) -> dict[str, Any]:
        """The arguments for discord.py, to replace all of an old message."""
        text, card = self._as_sent()
        return {
            "content": text or None,
            "embed": card,
            "view": self._view(campaign_id) if any(self.rows) else None,
            "attachments": self._files(),
            "allowed_mentions": self._allowed(),  # it notifies nobody, but keeps the highlight
        }


def _card_as_sent(drawn: discord.Embed, users: dict[str, str]) -> discord.Embed:
    """With its commands linked, and a number for each user. It adds those numbers to `users`."""
    texts = [drawn.description or "", *(part.value or "" for part in drawn.fields)]
    if not any(map(_names_a_command_or_user, texts)):
        return drawn
    # Not `drawn.copy()`, which shares the fields with it.
    parts = drawn.to_dict()
    card = discord.Embed.from_dict(parts | {"fields": [dict(f) for f in parts.get("fields", ())]})

    def numbered(mention: re.Match[str]) -> str:
        return users.setdefault(mention[0], f"user {len(users) + 1}")

    def rewritten(text: str, limit: int) -> str:
        if not _names_a_command_or_user(text):
            return text
        text = _USER.sub(numbered, text)
        return _with_links(text, min(limit, size_of(text) + _MOST_IN_A_CARD - len(card)))

    if card.description:
        card.description = rewritten(card.description, 4096)
    for number, part in enumerate(card.fields):
        value = rewritten(part.value or "", 1024)
        card.set_field_at(number, name=part.name, value=value, inline=part.inline)
    return card


def _names_a_command_or_user(text: str) -> bool:
    return "/" in text or "<@" in text


def _with_links(text: str, limit: int) -> str:
    linked = command_links.linked(text)
    return linked if size_of(linked) <= limit else text


def controls_of(shown: discord.Message) -> discord.ui.View:
    """A message's buttons and menus as they are, to send with an edit."""
    view = discord.ui.View.from_message(shown, timeout=None)
    for control in view.children:
        if isinstance(control, discord.ui.Select):
            control.required = control.min_values > 0
    view.stop()
    return view


def pager(action: str, ref: int, page: int, more: bool) -> list[Button]:
    """The buttons that turn a list's pages."""
    buttons = []
    if page:
        buttons.append(Button("Previous", action, (ref, page - 1)))
    if more:
        buttons.append(Button("More", action, (ref, page + 1), PRIMARY))
    return buttons


def ways_on(steps: Iterable[Step]) -> list[Button]:
    """A refusal's or notice's steps as buttons. The first is the one that is suggested."""
    return [
        Button(step.label, step.action, step.keys, PLAIN if n else PRIMARY)
        for n, step in enumerate(steps)
    ]


HOME = Button("Home", "goat")


def with_home(message: Message) -> Message:
    """With a button back to `/goat`, for a private message that it led to."""
    rows = [list(row) for row in message.rows if row]
    if rows and len(rows[-1]) < 5 and all(isinstance(each, Button) for each in rows[-1]):
        rows[-1].append(HOME)
    else:
        rows.append([HOME])
    return replace(message, rows=rows, ping=())
