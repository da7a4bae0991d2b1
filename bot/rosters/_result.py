"""A roster that has been read."""

from dataclasses import dataclass, field

from bot.rosters.notes import Notes
from rules.hero import Hero
from rules.items import Kind, identify, with_advice
from rules.lists import BUNDLED, Catalogue
from rules.roster.henchmen import Group
from rules.roster.rating import is_a_rating, rating

_MOST_NAMED = 20


@dataclass(frozen=True)
class Roster:
    """A whole warband. Its name, type, gold, shards and stash are None if the file does not say."""

    name: str | None
    type: str | None
    gold: int | None
    heroes: tuple[Hero, ...]
    warnings: tuple[str, ...] = ()
    henchmen: tuple[Group, ...] = ()
    shards: int | None = None
    stash: tuple[str, ...] | None = None
    notes: dict[str, Notes] = field(default_factory=dict, hash=False)
    """By the warrior's name, for those who have any."""
    unread: tuple[str, ...] = field(default=(), compare=False)
    """The name, or else the line, of each warrior who could not be read."""
    no_henchmen: bool = field(default=False, compare=False)
    """It has a heading for them with nobody under it, as against saying nothing of them."""

    @property
    def rating(self) -> int:
        """The warband rating, as the rulebook sums it."""
        return rating(self.heroes, self.henchmen, self.type or "")

    def unrecognised(self, catalogue: Catalogue = BUNDLED) -> list[str]:
        """A note on the entries that are kept but will do nothing in a duel, if there are any."""
        entries = (item for hero in self.heroes for item in hero.items)
        items = dict.fromkeys(item for item in entries if not is_a_rating(item))
        unknown = [
            item
            for item in items
            if identify(item).kind is Kind.UNKNOWN and not catalogue.entry(item, self.type or "")
        ]
        if not unknown:
            return []
        named = ", ".join(map(with_advice, unknown[:_MOST_NAMED]))
        if len(unknown) > _MOST_NAMED:
            named += ", and more"
        return [f"Kept, but with no effect in duels: {named}"]
