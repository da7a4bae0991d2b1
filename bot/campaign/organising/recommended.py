"""Which house rules are recommended, and the notices that offer them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign.club import Club
from bot.store.campaigns import Settings
from bot.store.database import recall, remember
from bot.store.records import Step


@dataclass(frozen=True)
class HouseRule:
    """A value of one setting."""

    setting: str
    value: bool
    words: str

    @property
    def line(self) -> str:
        """Its words with a capital, to stand alone."""
        return self.words[0].upper() + self.words[1:]


FIRST_SET = (
    HouseRule(
        "one_paid_duel", True, "a hero earns XP and the crowd's gold from one duel between battles"
    ),
    HouseRule("way_back", True, "outlaws can earn a pardon"),
    HouseRule("town_cryer", True, "the Town Cryer comes weekly"),
)
"""All that earlier releases recommended, and all that their button takes."""
# A button holds its rules by their places here, so a new one goes at the end.
_ALL = (
    *FIRST_SET,
    HouseRule("stances", True, "duellists pick a secret stance"),
    HouseRule("champions_duty", True, "the champion must answer a challenge to the yield"),
    HouseRule(
        "witch_hunters_are_authorities",
        False,
        "a game against Witch Hunters does not count as an attack on the authorities",
    ),
)
_OFFERED = "offered"
_ANSWERED = "answered"


def in_words(rules: Sequence[HouseRule]) -> str:
    """Such as `outlaws can earn a pardon, and the Town Cryer comes weekly`."""
    *first, last = (rule.words for rule in rules)
    return f"{', '.join(first)}, and {last}" if first else last


def step_to_take(rules: Sequence[HouseRule]) -> Step:
    """The button that takes just these."""
    key = sum(2 ** _ALL.index(rule) for rule in rules)
    return Step("Use the house rules", "house-rules-take", (key,))


def with_key(key: int) -> list[HouseRule]:
    """Those of a button from `step_to_take`."""
    return [rule for place, rule in enumerate(_ALL) if key & 2**place]


RECOMMENDED = {rule.setting: rule.value for rule in _ALL}
IN_WORDS = in_words(_ALL)
ADOPT = step_to_take(_ALL)


def lacking(settings: Settings, rules: Sequence[HouseRule] = _ALL) -> list[HouseRule]:
    """Those that are not in force."""
    return [rule for rule in rules if getattr(settings, rule.setting) != rule.value]


def lacks_some(settings: Settings) -> bool:
    """Whether any recommended house rule is not in force."""
    return bool(lacking(settings))


def _memo(club: Club) -> str:
    """Where it is noted how far the offer has come. It outlasts a season."""
    return f"house rules {club.campaign.place_id}"


def on_offer(club: Club) -> list[HouseRule]:
    """Those that `/goat` suggests to an organiser, until one has taken them or said no."""
    rules = lacking(club.settings)
    return rules if rules and recall(club.books.db, _memo(club)) != _ANSWERED else []


def stop_offering(club: Club) -> None:
    """From now on only Set-up has them."""
    remember(club.books.db, _memo(club), _ANSWERED)


def offer_once(club: Club) -> None:
    """Offer them when a club's second warband is founded. Call it after each founding."""
    founded = sum(not warband.onlooker for warband in club.books.warbands.all())
    if founded == 2 and club.campaign.season == 1:
        _offer(
            club, "The club now has two warbands. An organiser can take the recommended house rules"
        )


def offer_the_rest(club: Club) -> None:
    """Offer the newer ones, once, to a club that plays by the first set."""
    if lacks_some(club.settings) and not lacking(club.settings, FIRST_SET):
        _offer(club, "There are new recommended house rules, which an organiser can take")


def _offer(club: Club, opening: str) -> None:
    rules = lacking(club.settings)
    if rules and recall(club.books.db, _memo(club)) is None:
        remember(club.books.db, _memo(club), _OFFERED)
        lines = [f"{opening}:", *(f"• {rule.line}." for rule in rules)]
        club.tell("\n".join(lines), steps=[step_to_take(rules)])
