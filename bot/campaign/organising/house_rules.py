"""Taking the house rules that are recommended to a club, all in one tap."""

from collections.abc import Sequence

from bot.campaign.club import Club, Refusal
from bot.campaign.organising import organiser, recommended
from bot.campaign.organising.recommended import FIRST_SET, HouseRule
from bot.store.posts import Post


def adopt(club: Club, listed: Sequence[HouseRule] = FIRST_SET) -> Post:
    """Switch on the house rules that the organiser's card listed, and no others."""
    club.need_organiser()
    rules = recommended.lacking(club.settings, listed)
    if not rules:
        raise Refusal("The club plays by those already. Set-up on /goat changes any of them.")
    changes = {rule.setting: rule.value for rule in rules}
    told = ". ".join(rule.line for rule in rules)
    post = organiser.configure(club, changes, told, "the recommended house rules")
    if not recommended.lacks_some(club.settings):
        recommended.stop_offering(club)
    return post


def decline(club: Club) -> None:
    """Take the offer off `/goat`."""
    club.need_organiser()
    recommended.stop_offering(club)
