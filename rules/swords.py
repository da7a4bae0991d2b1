"""The sword duel, turn by turn.

A turn is a list of steps, each of which takes both heroes' states and returns them changed. The
odds remember every step, so a state holds only what can still matter.
"""

from typing import NamedTuple, cast

from rules.blows import land_all, strike, strike_before_bite
from rules.charts import IMPOSSIBLE
from rules.dice import Dice, Step, Table, d3
from rules.fighter import Blow, Fighter
from rules.lists import When, Word
from rules.stances import NO_EDGES, Edges
from rules.terms import STALEMATE, TURN_LIMIT, Result
from rules.wits import Mood, _first_by_right, _for_this_turn, initiative_lead, mood
from rules.wounds import Harm, Posture, fall, land


def _roll_off(die: int) -> int:
    """The side that wins."""
    return 0 if die <= 3 else 1


_FIRST_TURN = Table("first turn", _roll_off)
_TIE = Table("tie", _roll_off)
_RECOVERY = {Posture.STUNNED: Posture.KNOCKED_DOWN, Posture.KNOCKED_DOWN: Posture.STANDING}


class _State(NamedTuple):
    """How one hero is."""

    wounds: int
    keeps_frenzy: bool
    """He has frenzy, and has not lost it by falling."""
    posture: Posture = Posture.STANDING
    mood: Mood = Mood.STEADY
    bitten: bool = False
    """The foe's bite has hit, and lands last in this turn."""
    crit_spent: bool = False
    """By the blows that came with that bite."""

    def hurt(self, wounds: int, posture: Posture) -> "_State":
        """With this many Wounds left. A fall ends his frenzy, and any drunken rage."""
        if posture is Posture.STANDING:
            return self._replace(wounds=wounds)
        return _State(
            wounds,
            keeps_frenzy=False,
            posture=max(posture, self.posture),
            mood=Mood.STEADY if self.mood is Mood.RAGING else self.mood,
            bitten=self.bitten,
            crit_spent=self.crit_spent,
        )

    @property
    def can_fight(self) -> bool:
        return self.posture is Posture.STANDING and self.mood is not Mood.DAZED


_Pair = tuple[_State, _State]
_Fighters = tuple[Fighter, Fighter]


class _Turn(NamedTuple):
    """How things stand when a turn begins."""

    pair: _Pair
    owner: int | None
    """Whose turn it is. None for the first, which is rolled for."""


class _Go(NamedTuple):
    """What is settled about one hero's attacks before the turn's first blow."""

    lying: Posture
    """How his foe is. It is taken now, since nobody floors a foe and finishes him in one turn."""
    reroll: bool
    extra_attacks: int
    turned_aside_on: int


def fence(dice: Dice, a: Fighter, b: Fighter, edges: Edges = NO_EDGES) -> Result:
    """Fight a sword duel to its end."""
    quicker = dice.do(_quicker, a, b)
    start = _Turn((_fresh(a), _fresh(b)), owner=None)
    return dice.until(Result, TURN_LIMIT, start, (_turn, ((a, b), quicker, edges))) or STALEMATE


def _quicker(dice: Dice, a: Fighter, b: Fighter) -> int | None:
    """The side with the higher Initiative, if either has."""
    lead = initiative_lead(dice, a, b)
    if lead == 0:
        return None
    return 0 if lead > 0 else 1


def _fresh(fighter: Fighter) -> _State:
    in_some_turns = any(each.effect.word is Word.FRENZY for each in fighter.passing)
    return _State(fighter.profile.W, keeps_frenzy=fighter.abilities.frenzied or in_some_turns)


def _with(pair: _Pair, side: int, state: _State) -> _Pair:
    return (state, pair[1]) if side == 0 else (pair[0], state)


def _over(pair: _Pair) -> bool:
    return pair[0].posture is Posture.OUT_OF_ACTION or pair[1].posture is Posture.OUT_OF_ACTION


def _turn(
    dice: Dice, turn: _Turn, both: _Fighters, quicker: int | None, edges: Edges
) -> _Turn | Result:
    opening = turn.owner is None
    owner = dice.roll(0, _FIRST_TURN) if turn.owner is None else turn.owner
    dice.note(owner, "turn")

    pair = turn.pair
    recovered = _RECOVERY.get(pair[owner].posture)
    if recovered is not None:
        dice.note(owner, "recovers", recovered)
        pair = _with(pair, owner, pair[owner]._replace(posture=recovered))
    if both[0].passing or both[1].passing:
        holding = [_conditions(pair, side, owner, opening) for side in (0, 1)]
        both = _for_this_turn(dice, both, holding)
    pair = _with(pair, owner, dice.do(_with_a_new_mood, pair[owner], both[owner]))

    if recovered is Posture.STANDING:  # whoever has just stood up strikes last
        first = 1 - owner
    else:
        first = _first_to_strike(dice, pair, both, owner, quicker)
    steps = (*_order_of_play(pair, both, owner, first, opening, edges), (_turn_ends, (owner,)))
    return cast("_Turn | Result", dice.end_with(pair, steps))


def _with_a_new_mood(dice: Dice, state: _State, fighter: Fighter) -> _State:
    frenzied = state.keeps_frenzy and fighter.abilities.frenzied
    return state._replace(mood=mood(dice, fighter, frenzied))


def _conditions(pair: _Pair, side: int, owner: int, opening: bool) -> set[When]:
    """The passing conditions that hold for one hero. They are judged once, before any blow."""
    holds = {
        When.TURN1: opening,
        When.OWN_TURN: side == owner,
        When.STANDING: pair[side].posture is Posture.STANDING,
        When.FOE_DOWN: pair[1 - side].posture is Posture.KNOCKED_DOWN,
    }
    return {condition for condition in holds if holds[condition]}


def _first_to_strike(
    dice: Dice, pair: _Pair, both: _Fighters, owner: int, quicker: int | None
) -> int:
    by_right = _first_by_right(dice, *both)
    if by_right is not None:
        return by_right
    if quicker is not None:
        return quicker
    if any(state.posture is not Posture.STANDING for state in pair):
        return owner  # at most one can strike, so there is no tie to break
    return dice.roll(0, _TIE)


def _turn_ends(dice: Dice, pair: _Pair, owner: int) -> _Turn | Result:
    if pair[0].posture is Posture.OUT_OF_ACTION:
        return Result(winner=1, out_of_action=(True, False))
    if pair[1].posture is Posture.OUT_OF_ACTION:
        return Result(winner=0, out_of_action=(False, True))
    following = 1 - owner
    # His mood is rolled anew before it next matters; forgetting it keeps the odds' states few.
    if pair[following].mood is not Mood.STEADY:
        pair = _with(pair, following, pair[following]._replace(mood=Mood.STEADY))
    return _Turn(pair, following)


def _order_of_play(
    pair: _Pair, both: _Fighters, owner: int, first: int, opening: bool, edges: Edges
) -> list[Step]:
    steps: list[Step] = []
    for side in (owner, 1 - owner):
        if both[side].abilities.hits_each_turn:
            steps.append((_prick, (both[side], both[1 - side])))

    # He gives in to the hunger only over a fallen foe, when the duel may end before he pays.
    hungry = (
        both[owner].abilities.hungers
        and pair[owner].can_fight
        and pair[1 - owner].posture is Posture.KNOCKED_DOWN
    )
    for side in (first, 1 - first):
        me = both[side]
        foe = both[1 - side]
        reroll = me.abilities.rerolls_misses or edges[side].rerolls_misses
        extra_attacks = edges[side].extra_attacks
        if hungry and side == owner:
            extra_attacks += 1
        go = _Go(
            lying=pair[foe.side].posture,
            reroll=reroll or (opening and me.abilities.hates),
            extra_attacks=extra_attacks,
            turned_aside_on=edges[foe.side].turns_hits_aside_on,
        )
        steps.append((_attack, (me, foe, go)))
    for side in (first, 1 - first):
        if both[side].bite:
            steps.append((_bite, (both[side], both[1 - side])))
    if hungry:
        steps.append((_starve, (both[owner],)))
    return steps


def _attack(dice: Dice, pair: _Pair, me: Fighter, foe: Fighter, go: _Go) -> _Pair:
    mine = pair[me.side]
    his = pair[foe.side]
    if not mine.can_fight or _over(pair):
        return pair
    attacks = me.profile.A
    if mine.mood is Mood.RAGING or (mine.keeps_frenzy and me.abilities.frenzied):
        attacks *= 2
    attacks += go.extra_attacks
    blows = _left_to_him((me.weapon,) * attacks + me.extra_blows, me, foe)
    if not blows:
        return pair

    may_parry = his.can_fight and foe.abilities.can_parry
    turned_aside_on = go.turned_aside_on if his.posture is Posture.STANDING else IMPOSSIBLE
    to_hit = (may_parry, go.reroll, turned_aside_on)
    if me.bite in blows and go.lying is Posture.STANDING:
        harm, bitten = dice.do(strike_before_bite, me, foe, blows, his.wounds, *to_hit)
        his = his._replace(bitten=bitten, crit_spent=bitten and harm.crit_spent)
        return _bleed(dice, pair, foe, me, his.hurt(harm.wounds_left, harm.worst))
    wounds, posture = dice.do(strike, me, foe, blows, his.wounds, go.lying, *to_hit)
    return _bleed(dice, pair, foe, me, his.hurt(wounds, posture))


def _left_to_him(blows: tuple[Blow, ...], me: Fighter, foe: Fighter) -> tuple[Blow, ...]:
    """His attacks, less those that the foe takes away.

    A loss for one turn takes his first attacks, and a lasting one his most dangerous. Neither
    takes his last, unless he has failed a Leadership test against it.
    """
    if foe.abilities.stops_all_attacks:
        return ()
    first_lost = foe.abilities.attacks_stopped
    worst_lost = me.attacks_lost
    if me.rules_version == 1:  # kept for compatibility: every loss took his first attacks
        first_lost += worst_lost
        worst_lost = 0

    left = list(blows)
    for _ in range(min(first_lost, len(left) - 1)):
        left.pop(0)
    for _ in range(min(worst_lost, len(left) - 1)):
        left.remove(max(left, key=lambda blow: blow.danger))
    return tuple(left[foe.abilities.attacks_stopped_by_a_test :])


def _bite(dice: Dice, pair: _Pair, me: Fighter, foe: Fighter) -> _Pair:
    """Land a bite that hit earlier in the turn, if the biter is still on his feet."""
    his = pair[foe.side]
    if not his.bitten:
        return pair
    harm = Harm(his.wounds, crit_spent=his.crit_spent)
    his = his._replace(bitten=False, crit_spent=False)
    if pair[me.side].posture is not Posture.STANDING or _over(pair):
        return _with(pair, foe.side, his)
    assert me.bite
    dice.note(me.side, "bites", me.bite.source)
    harm = dice.do(land_all, me, foe, (me.bite,), harm)
    return _bleed(dice, pair, foe, me, his.hurt(harm.wounds_left, harm.worst))


def _bleed(dice: Dice, pair: _Pair, victim: Fighter, foe: Fighter, after: _State) -> _Pair:
    """Give the victim his new state. If his blood hits back, it does so for each Wound lost."""
    lost = pair[victim.side].wounds - after.wounds
    pair = _with(pair, victim.side, after)
    if lost and victim.abilities.hits_when_wounded and not _over(pair):
        splashed = dice.do(_suffer, pair[foe.side], foe, victim.blackblood, lost)
        return _with(pair, foe.side, splashed)
    return pair


def _prick(dice: Dice, pair: _Pair, me: Fighter, foe: Fighter) -> _Pair:
    """His free hit at the start of a turn."""
    if _over(pair):
        return pair
    pricked = dice.do(_suffer, pair[foe.side], foe, me.spines, 1)
    return _bleed(dice, pair, foe, me, pricked)


def _starve(dice: Dice, pair: _Pair, me: Fighter) -> _Pair:
    """The price of Black Hunger, at the end of the turn."""
    if _over(pair):
        return pair
    hits = dice.roll(me.side, d3("hunger hits"))
    return _with(pair, me.side, dice.do(_suffer, pair[me.side], me, me.hunger, hits))


def _suffer(dice: Dice, state: _State, victim: Fighter, blow: Blow, hits: int) -> _State:
    """Hits that nobody aims: they need no roll to hit, and do not finish a fallen hero."""
    dice.note(victim.side, "suffers", blow.source)
    may_step = state.posture is not Posture.STUNNED
    harm = dice.fold(Harm(state.wounds), ((land, (blow, victim, may_step)),) * hits)
    return state.hurt(harm.wounds_left, fall(dice, harm.worst, victim))
