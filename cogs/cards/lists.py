"""Notices and plain lists."""

from collections.abc import Sequence

from bot.campaign.listing import Listing
from bot.campaign.views import NoticeView
from bot.store.roster import Warband, Warrior
from bot.telling.fates import record_words
from cogs.cards.message import GOOD, STEEL, Button, Message, clip, embed, mentions, plain, ways_on


def notice(view: NoticeView, link: str | None) -> Message:
    """A short message to the club, which pings those whom it concerns."""
    text = clip(plain(view.text), 1350) + (f" [Card]({link})" if link else "")
    role = f"<@&{view.role_id}>" if view.role_id else ""
    called = f"{role} {mentions(view.users[:20])}".strip()
    text += _handover(*view.handover)
    if view.by_decree:
        by = f" <@{view.organiser_id}>" if view.organiser_id else ""
        text = f"⚖️ **Organiser**{by}: {text}\n{called}"
    else:
        text = f"{called} {text}"
    hire = [hire_captain(view.leaderless, view.captain_fee)] if view.leaderless else []
    return Message(
        text.strip(),
        rows=[[*hire, *ways_on(view.steps)]],
        ping=view.users[:20],
        ping_role=view.role_id,
    )


def _handover(from_id: int | None, to_id: int | None) -> str:
    words = ""
    if from_id:
        words += f" From <@{from_id}>."
    if to_id:
        words += f" To <@{to_id}>."
    return words


def hire_captain(warband: Warband, fee: int | None = None) -> Button:
    """The button for a warband that has nobody to lead it."""
    label = "Hire a new captain" if fee is None else f"Hire a new captain · {fee} gc"
    return Button(label, "captain", (warband.id,), GOOD)


def headstone(dead: Warrior, epitaph: str) -> str:
    """A dead hero's epitaph, class and record."""
    record = record_words(dead.wins, dead.losses, dead.draws, dead.kills, dead.hero.xp)
    words = f"{plain(dead.what) or 'Hero'}, {record}."
    return f"*{epitaph}*\n{words}" if epitaph else words


def listing(found: Listing, buttons: Sequence[Button] = ()) -> Message:
    """A page of a list as a card. Its lines are shortened alike if they would not all fit."""
    intro = clip(plain(found.intro), 1800)
    texts = [plain(text) for text, _ in found.lines]
    links = [f" [Card]({link})" if link else "" for _, link in found.lines]
    for n, line in enumerate(found.log_lines):
        links[n] += _handover(line.from_id, line.to_id)
        if line.organiser_id:
            links[n] += f" (by <@{line.organiser_id}>)"
    room = 4000 - len(intro) - sum(len(link) + 3 for link in links)
    if sum(map(len, texts)) > room:
        texts = [clip(text, room // len(texts)) for text in texts]
    lines = "\n".join(f"- {text}{link}" for text, link in zip(texts, links, strict=True))
    return Message(
        card=embed(plain(found.title), f"{intro}\n{lines}".strip(), (), STEEL), rows=[buttons]
    )
