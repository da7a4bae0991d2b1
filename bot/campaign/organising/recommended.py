"""Which house rules are recommended, and the one notice that offers them."""

from bot.campaign.club import Club
from bot.store.campaigns import Settings
from bot.store.records import Step

RECOMMENDED = {"one_paid_duel": True, "way_back": True, "town_cryer": True}
IN_WORDS = (
    "a hero earns XP and the crowd's gold from one duel between battles, outlaws have a way back,"
    " and the Town Cryer comes weekly"
)
ADOPT = Step("Use the house rules", "house-rules")


def lacks_some(settings: Settings) -> bool:
    """Whether any recommended house rule is not in force."""
    return any(getattr(settings, name) != value for name, value in RECOMMENDED.items())


def offer_once(club: Club) -> None:
    """Offer them when a club's second warband is founded. Call it after each founding."""
    founded = sum(not warband.onlooker for warband in club.books.warbands.all())
    if founded == 2 and club.campaign.season == 1 and lacks_some(club.settings):
        text = "Two warbands make a feud. An organiser can take the recommended house rules"
        club.tell(f"{text}: {IN_WORDS}.", steps=[ADOPT])
