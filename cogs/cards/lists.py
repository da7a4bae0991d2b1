"""Notices and plain lists."""

from collections.abc import Sequence

from bot.campaign.listing import Listing
from bot.campaign.views import NoticeView
from cogs.cards.message import STEEL, Button, Message, clip, embed, mentions, plain


def notice(view: NoticeView, link: str | None) -> Message:
    text = clip(plain(view.text), 1350) + (f" [Card]({link})" if link else "")
    role = f"<@&{view.role_id}>" if view.role_id else ""
    called = f"{role} {mentions(view.users[:20])}".strip()
    if view.by_decree:
        by = f" <@{view.organiser_id}>" if view.organiser_id else ""
        text = f"⚖️ **Organiser**{by}: {text}\n{called}"
    else:
        text = f"{called} {text}"
    return Message(text.strip(), ping=view.users[:20], ping_role=view.role_id)


def listing(found: Listing, buttons: Sequence[Button] = ()) -> Message:
    intro = clip(plain(found.intro), 1800)
    texts = [plain(text) for text, _ in found.lines]
    links = [f" [Card]({link})" if link else "" for _, link in found.lines]
    room = 4000 - len(intro) - sum(len(link) + 3 for link in links)
    if sum(map(len, texts)) > room:
        texts = [clip(text, room // len(texts)) for text in texts]
    lines = "\n".join(f"- {text}{link}" for text, link in zip(texts, links, strict=True))
    return Message(
        card=embed(plain(found.title), f"{intro}\n{lines}".strip(), (), STEEL), rows=[buttons]
    )
