"""The effects that are acting for a hero at one moment, summed up for the fight to ask about."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules._reading import PASSING, DuelEffect, Entry, EntryKind
from rules.charts import IMPOSSIBLE
from rules.lists import When, Word
from rules.names import words

INJURIES = ("none", "down", "stunned", "out")
"""What the lists call each `Posture`, in its order."""

_USUAL_BANDS = (3, 5)
# Records have always named these two throws so. Any other ward's name gets a prefix, so that it
# cannot be taken for another kind of throw.
_WARDS_NAMED_PLAINLY = ("step aside", "dodge")
WARD_PREFIX = "ward: "


# Compared by identity, since the odds hash it often.
@dataclass(frozen=True, eq=False)
class Acting:
    """One effect that can act in this duel, and the entry that it comes from."""

    effect: DuelEffect
    entry: Entry

    @cached_property
    def waits_for(self) -> frozenset[When]:
        """The conditions that must hold in a turn for it to act then."""
        return PASSING.intersection(self.effect.when)

    @property
    def label(self) -> str:
        """Its entry's name for the log: plain words alone, since a club may have written it."""
        return " ".join(words(self.entry.name)) or "special rule"


def acting_among(entries: Iterable[Entry]) -> tuple[Acting, ...]:
    """Every effect of these entries, in their order."""
    return tuple(Acting(effect, entry) for entry in entries for effect in entry.effects)


class Ward(NamedTuple):
    """A save that nothing modifies."""

    label: str
    needs: int


class InjuryChange(NamedTuple):
    """What an injury is read as, by its place in `INJURIES`, and the rule that says so."""

    becomes: int
    label: str


class Abilities:
    """What a hero's own effects come to. Figures add up, except where the best is said to count.

    Whatever also depends on his foe is worked out in `fighter.py`.
    """

    def __init__(self, acting: Iterable[Acting]) -> None:
        self._acting = tuple(acting)

        self.frenzied = self.has(Word.FRENZY)
        self.stupid = self.has(Word.STUPIDITY)
        self.drunken = self.has(Word.DRUNKEN)
        self.rolls_for_initiative = self._has_option(Word.STAT, "d3_initiative")
        self.leadership_bonus = self.shift("Ld")
        self.passes_leadership = self.has(Word.LD_TESTS, "pass")
        self.rerolls_leadership = self.has(Word.LD_TESTS, "reroll")
        self.leadership_dice = 3 if self.has(Word.LD_TESTS, "3d6") else 2

        self.strikes_first = self.has(Word.STRIKE_FIRST)
        self.rerolls_misses = self.has(Word.REROLL_MISS)
        self.hates = self.has(Word.HATES)
        self.hungers = self.has(Word.BLACK_HUNGER)
        self.hits_each_turn = self.strongest_free_hit(when_wounded=False) is not None
        self.hits_when_wounded = self.strongest_free_hit(when_wounded=True) is not None
        self.inflicts = self._injury_changes(Word.FOE_INJURY_AS, mildest=False)

        # The foe's attacks that he takes away for this turn only. `Fighter` has the others.
        self.stops_all_attacks = self._has_option(Word.FOE_ATTACKS, "all")
        self.attacks_stopped = 0
        self.attacks_stopped_by_a_test = 0
        for each in self.of(Word.FOE_ATTACKS):
            if When.FOE_FAILS_LD in each.waits_for:
                self.attacks_stopped_by_a_test += abs(each.effect.n)
            elif each.waits_for:
                self.attacks_stopped += abs(each.effect.n)

        self.can_parry = not self.has(Word.BARS, "weapons")
        self.parries_ties = self.has(Word.PARRY, "ties")
        self.rerolls_parry = self.has(Word.PARRY, "reroll")
        self.ward_per_hit, self.ward_per_wound = self._best_ward()
        self.regenerates = self.has(Word.REGENERATION)
        self.has_own_bands = self.has(Word.INJURY_BANDS)
        self.stunned_from, self.out_from = self._best_bands()
        self.suffers = self._injury_changes(Word.INJURY_AS, mildest=True)
        self.stun_save = self._stun_save()

    def of(self, word: Word) -> list[Acting]:
        return [each for each in self._acting if each.effect.word is word]

    def has(self, word: Word, what: str | None = None) -> bool:
        return any(what is None or what in each.effect.what for each in self.of(word))

    def _has_option(self, word: Word, option: str) -> bool:
        return any(option in each.effect.options for each in self.of(word))

    def total(self, word: Word) -> int:
        return sum(each.effect.n for each in self.of(word))

    def shift(self, stat: str) -> int:
        """What his effects add to one characteristic."""
        return sum(dict(each.effect.stats).get(stat, 0) for each in self.of(Word.STAT))

    def strongest_free_hit(self, when_wounded: bool) -> Acting | None:
        """Of his hits that need no roll, the one that comes each turn, or when he is wounded."""
        hits = [
            each
            for each in self.of(Word.AUTO_HIT)
            if (When.WHEN_WOUNDED in each.effect.when) == when_wounded
        ]
        return max(hits, key=lambda each: each.effect.strength or 0, default=None)

    def _best_ward(self) -> tuple[Ward | None, Ward | None]:
        """Only the best counts. It comes first here if it stops hits, and second if wounds."""
        best = min(self.of(Word.WARD), key=lambda each: each.effect.n, default=None)
        if best is None:
            return None, None
        label = best.label if best.label in _WARDS_NAMED_PLAINLY else WARD_PREFIX + best.label
        ward = Ward(label, best.effect.n)
        if When.PER_HIT in best.effect.when:
            return ward, None
        return None, ward

    def _best_bands(self) -> tuple[int, int]:
        """The injury rolls from which he is stunned and out of action. The best pair counts."""
        effects = [each.effect for each in self.of(Word.INJURY_BANDS)]
        if not effects:
            return _USUAL_BANDS
        best = max(effects, key=lambda effect: (effect.out_from, effect.stunned_from))
        return best.stunned_from, best.out_from

    def _injury_changes(self, word: Word, mildest: bool) -> dict[int, InjuryChange]:
        """Under each injury that is changed. Of two changes to one, the best for him counts."""
        changes = {}
        for injury, name in enumerate(INJURIES):
            offered = [
                InjuryChange(INJURIES.index(each.effect.becomes), each.label)
                for each in self.of(word)
                if name in each.effect.what and each.effect.becomes in INJURIES
            ]
            if offered:
                changes[injury] = min(offered) if mildest else max(offered)
        return changes

    def _stun_save(self) -> int:
        """The best counts, and a helmet makes any other one better."""
        saves = self.of(Word.STUN_SAVE)
        helmets = [each.effect.n for each in saves if each.entry.kind is EntryKind.HELMET]
        others = [each.effect.n for each in saves if each.entry.kind is not EntryKind.HELMET]
        if helmets:
            others = [max(2, needs - 1) for needs in others]
        return min([*helmets, *others], default=IMPOSSIBLE)
