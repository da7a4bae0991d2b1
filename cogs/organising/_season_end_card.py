"""The preview of a season's end."""

from bot.campaign.organising.seasons import Outlook
from cogs.cards.message import BAD, BLOOD, Button, Message, embed, plain, within

_LONGEST_PART = 550
_LONGEST_NOT_BEGUN = 1650  # with the other parts, this fits a card's 4,096 characters


def preview(warrant_id: int, outlook: Outlook) -> Message:
    """What is unfinished, under what will become of it. What would be lost comes first."""
    parts = [
        f"Season {outlook.season} is archived, and its standings are posted. The settings stay, and"
        " each player can carry a warband over.",
        _part(
            "**Not begun.** Ending now loses the experience and income of these aftermaths. The"
            " judge can finish them first, as if nobody went out of action.",
            outlook.not_begun,
            _LONGEST_NOT_BEGUN,
        ),
        _part(
            "**Not confirmed.** These games will not count, and get no aftermath.",
            outlook.unconfirmed,
        ),
        _part(
            "**Begun.** The judge finishes these aftermaths, with the dice already rolled. If an"
            " outlaw dies in one and has a known price, the bounty is paid.",
            outlook.begun,
        ),
        _part("**Paid.** The outlaws' own aftermaths record these deaths.", outlook.paid),
        _part("**Cancelled.** Stakes go back, and captives go free.", outlook.called_off),
    ]
    said = "\n\n".join(part for part in parts if part)
    buttons = [Button("End the season", "end-season", (warrant_id,), BAD)]
    if outlook.not_begun:
        label = "Finish the aftermaths, then end it"
        buttons.append(Button(label, "end-season-after", (warrant_id,), BAD))
    card = embed("End the season?", said, colour=BLOOD, footer="Nothing has changed yet.")
    return Message(card=card, rows=[buttons])


def _part(heading: str, matters: list[str], longest: int = _LONGEST_PART) -> str:
    if not matters:
        return ""
    return within([heading, *(f"- {plain(matter)}" for matter in matters)], longest)
