"""Which figures and conditions each word of an effect takes, and the reading of an effect."""

from typing import NamedTuple

from rules.hero import STATS
from rules.lists._effects import Effect, When, Word
from rules.lists._table import Table

PEOPLES = (
    *("human", "bandit", "norse", "dwarf", "halfling", "ogre", "elf", "high_elf", "dark_elf"),
    *("orc", "skaven", "undead", "chaos", "lizardmen", "skink", "evil"),
)
"""What a warband or a race can count as."""
SKILL_LISTS = ("Combat", "Shooting", "Academic", "Strength", "Speed", "Special")
MUTATION_SETS = ("mutations", "blessings", "markings", "marks")

_FOES = (*PEOPLES, "wizard", "living", "unliving", "fearsome")
_INJURIES = ("none", "down", "stunned", "out")
_SERIOUS_INJURIES = ("dead", "multiple", "robbed", "captured", "sold", "recovery")


class _Shape(NamedTuple):
    needs: tuple[str, ...] = ()
    may: tuple[str, ...] = ()
    n: tuple[int, int] = (1, 10)
    """The lowest and highest `n`."""
    what: tuple[str, ...] = ()
    """The words that `what` may hold; empty where it holds names."""
    becomes: tuple[str, ...] = ()
    options: tuple[str, ...] = ()


_BARE = _Shape()
_NAMES = _Shape(("what",))
_COUNT = _Shape(("n",), n=(1, 6))
_MODIFIER = _Shape(("n",), n=(-3, 3))
_ROLL_NEEDED = _Shape(("n",), n=(2, 6))
_LISTS = _Shape(("what",), what=SKILL_LISTS)
_INJURY_CHANGE = _Shape(("what", "becomes"), what=_INJURIES[1:], becomes=_INJURIES)

_IN_A_DUEL = {
    Word.FEAR: _BARE,
    Word.IMMUNE: _Shape(("what",), what=("fear", "psychology", "poison")),
    Word.UNLIVING: _BARE,
    Word.HATES: _Shape(("what",), what=(*PEOPLES, "wizard", "all")),
    Word.BARS: _Shape(
        ("what",), what=("missiles", "weapons", "armour", "shield", "helmet", "drugs")
    ),
    # `n` is added to his roll to hit, or to the foe's.
    Word.TO_HIT: _MODIFIER,
    Word.FOE_TO_HIT: _MODIFIER,
    Word.LARGE: _BARE,
    # At `strength`, or else at his own plus `n`.
    Word.EXTRA_ATTACK: _Shape(
        may=("strength", "n", "replaces"), n=(-3, 3), options=("last", "poison", "club")
    ),
    Word.SAVE_BONUS: _Shape(("n",), n=(1, 4)),
    # His save is never worse than `n`; with `criticals`, not even they skip it.
    Word.SAVE_FLOOR: _Shape(("n",), n=(2, 6), options=("criticals",)),
    Word.INJURY_AS: _INJURY_CHANGE,
    Word.FOE_INJURY_AS: _INJURY_CHANGE,
    Word.STUN_SAVE: _ROLL_NEEDED,
    # `in_profile`: a roster's profile shows it already.
    Word.STAT: _Shape(("stats",), options=("in_profile",)),
    Word.PARRY: _Shape(("what",), what=("ties", "reroll", "denied")),
    Word.LD_TESTS: _Shape(("what",), what=("pass", "reroll", "3d6")),
    Word.REROLL_MISS: _BARE,
    Word.INJURY_BANDS: _Shape(("stunned_from", "out_from")),
    # The foe has `n` attacks more, which is below 0; or loses `all`.
    Word.FOE_ATTACKS: _Shape(may=("n",), n=(-10, -1), options=("all",)),
    # `n` inches more; with `any`, no range is long.
    Word.RANGE: _Shape(may=("n",), n=(1, 24), options=("any",)),
    Word.WARD: _ROLL_NEEDED,
    Word.WOUND_ON: _ROLL_NEEDED,
    Word.FOE_STRENGTH: _MODIFIER,
    Word.PIERCE: _COUNT,
    Word.FRENZY: _BARE,
    Word.INJURY_BONUS: _Shape(("n",), n=(1, 3)),
    Word.CRIT_BONUS: _Shape(("n",), n=(1, 3)),
    Word.AUTO_HIT: _Shape(("strength",)),
    Word.STRIKE_FIRST: _BARE,
    Word.STUPIDITY: _BARE,
    Word.REGENERATION: _BARE,
    Word.BLACK_HUNGER: _BARE,
    Word.DRUNKEN: _BARE,
    Word.INFECTS: _BARE,
    Word.WIZARD: _BARE,
    Word.PRIEST: _BARE,
}
_OUTSIDE_A_DUEL = {
    Word.GAIN_SKILL: _NAMES,
    # He takes one skill from these skill lists, or from the special skills of a warband so named.
    Word.PICK_SKILL: _NAMES,
    Word.GAIN_LIST: _LISTS,
    # He has that class's gear and skill lists, or that race's maximums.
    Word.AS_CLASS: _NAMES,
    Word.AS_RACE: _NAMES,
    # He learns `n` spells of the lore `what`. Without `what` he has no lore.
    Word.CASTER: _Shape(may=("what", "n"), n=(0, 6)),
    # He pays `n` in every 100, or else `dice` less.
    Word.PRICE: _Shape(may=("n", "dice"), n=(0, 1000)),
    Word.ANY_GEAR: _Shape(("what",), what=("melee", "missile")),
    # One of these classes must be in the warband; `lost_with`: he goes when it does.
    Word.NEEDS: _Shape(("what",), options=("lost_with",)),
    # At most `n` of those who have this rule for each warrior of these classes.
    Word.AT_MOST: _Shape(("n", "what")),
    Word.NO_LIMIT: _NAMES,
    Word.HIRES_AS: _NAMES,
    # From `least` to `most` of a set of mutations; with `items`, only of those.
    Word.MAY_BUY: _Shape(("what",), ("least", "most"), what=MUTATION_SETS),
    Word.SIZE: _Shape(("n",), n=(-10, 10)),
    # He takes `n` places, or his whole group does. With `items`, `most` of those animals do.
    Word.SIZE_COUNTS: _Shape(("n",), ("most",), n=(0, 5), options=("per_group",)),
    Word.ANY_GROUP_SIZE: _BARE,
    Word.NEVER_LEADER: _BARE,
    # The highest `n` succeeds first. `takes_command`: as soon as he joins.
    # `or_disband`: with no heir, the warband ends.
    Word.HEIR: _Shape(("n",), options=("takes_command", "or_disband")),
    Word.HEIR_CASTS: _BARE,
    # A dead leader's class can be hired again after `n` games; `first`: before anything else.
    Word.REHIRE_LEADER: _Shape(may=("n",), n=(0, 10), options=("first",)),
    # What The Lad's Got Talent does to him, and the skill lists that he may then pick.
    Word.TALENT: _Shape(("what",), what=("reroll", "dies")),
    Word.TALENT_ONLY: _LISTS,
    Word.TALENT_NOT: _LISTS,
    # `warband`: for every hero, and once however many have it. `3d6`: the best two dice.
    Word.RARITY: _Shape(may=("n",), n=(-6, 6), options=("warband", "3d6")),
    # `each`: once for each model of a group.
    Word.EXPLORE_REROLL: _Shape(("n",), n=(1, 6), options=("each",)),
    Word.EXPLORE_NUDGE: _COUNT,
    Word.EXPLORE_PICK: _BARE,
    Word.EXPLORE_DICE: _COUNT,
    Word.SHARDS: _COUNT,
    # He cannot look for rare items.
    Word.NO_SEARCH: _BARE,
    Word.INJURY_REROLL: _BARE,
    Word.INJURY_RESULT: _Shape(
        ("what", "becomes"), what=_SERIOUS_INJURIES, becomes=_SERIOUS_INJURIES
    ),
    # `xp`: a sacrifice gives the leader `n`. `recruit`: the captive `becomes` that class.
    Word.CAPTIVE: _Shape(
        ("what",), ("n", "becomes"), what=("xp", "recruit", "no_sale", "no_release")
    ),
    # A fallen henchman is lost on a D6 of `n` or less. Of several that hold, the last counts.
    Word.LOST_ON: _Shape(("n",), n=(0, 6)),
    # `n` gc after each battle; or he eats `most` warriors of the classes `what`.
    Word.UPKEEP: _Shape(("n",), ("what", "most"), n=(1, 1000)),
    Word.INCOME_COUNTS: _Shape(("n",), n=(0, 5), options=("per_group",)),
    Word.INCOME_COLUMN: _MODIFIER,
    Word.NO_XP: _BARE,
    Word.HALF_RATE: _BARE,
}
DUEL_WORDS = frozenset(_IN_A_DUEL)

_OUTSIDE_CONDITIONS = (
    *(When.FOUNDING, When.HIRING, When.ONCE, When.SEARCHING, When.FIRE, When.COMPANION_UP),
)
_DUEL_CONDITIONS = tuple(when for when in When if when not in _OUTSIDE_CONDITIONS)


def read_effect(table: Table) -> Effect:
    """One effect. A word, figure or condition that does not belong is an error."""
    word = Word(table.choice("word", tuple(Word)))
    if word in DUEL_WORDS:
        shape = _IN_A_DUEL[word]
        conditions: tuple[When, ...] = _DUEL_CONDITIONS
        keys = ["vs", "not_vs"]
    else:
        shape = _OUTSIDE_A_DUEL[word]
        conditions = _OUTSIDE_CONDITIONS
        keys = ["items", "not_items"]
    if shape.options:
        keys.append("options")
    table.allow("word", *shape.needs, *shape.may, "when", "having", *keys)
    table.require(*shape.needs)

    effect = Effect(
        word=word,
        n=table.number("n", *shape.n, default=0),
        what=table.choices("what", shape.what) if shape.what else table.names("what"),
        becomes=_becomes(table, shape),
        strength=table.number_or_none("strength", 1, 10),
        stunned_from=table.number("stunned_from", 1, 6, default=0),
        out_from=table.number("out_from", 2, 6, default=0),
        least=table.number("least", 0, 10, default=0),
        most=table.number_or_none("most", 0, 10),
        dice=table.throw("dice"),
        stats=_stats(table.table("stats")),
        options=table.choices("options", shape.options),
        replaces=table.name("replaces", default=""),
        when=tuple(map(When, table.choices("when", conditions))),
        vs=table.choices("vs", _FOES),
        not_vs=table.choices("not_vs", _FOES),
        having=table.names("having"),
        items=table.names("items"),
        not_items=table.names("not_items"),
    )
    if "what" in shape.needs and not effect.what:
        raise table.error("what", "must name something")
    if effect.stunned_from > effect.out_from:
        raise table.error("stunned_from", "must not be above out_from")
    return effect


def _becomes(table: Table, shape: _Shape) -> str:
    if shape.becomes:
        return table.choice("becomes", shape.becomes, default="")
    return table.name("becomes", default="")


def _stats(table: Table) -> tuple[tuple[str, int], ...]:
    table.allow(*STATS)
    return tuple((stat, table.number(stat, -5, 5)) for stat in table.names_of_keys())
