"""The house rules that are recommended to a club, all in one tap."""

from bot.campaign.club import Club, Refusal
from bot.campaign.organising import organiser
from bot.campaign.organising.recommended import IN_WORDS, RECOMMENDED, lacks_some
from bot.store.posts import Post


def adopt(club: Club) -> Post:
    """Switch on every recommended house rule."""
    club.need_organiser()
    if not lacks_some(club.settings):
        raise Refusal("The club plays by those already. /organiser settings changes any of them.")
    return organiser.configure(club, RECOMMENDED, IN_WORDS, "the recommended house rules")
