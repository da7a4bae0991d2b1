"""Every line of flavour. None calls a hero he or she, but for those about Sisters.

In a blow, {a} strikes and {b} is struck. In a closing, {a} won and {b} lost. Elsewhere {a} is the
one whom the line is about.
"""

import tomllib
from pathlib import Path

from rules.terms import Weapon
from rules.watch import Finding

_WARBAND_FLAVOUR = tomllib.loads(
    Path(__file__).with_name("warband_flavour.toml").read_text("utf-8")
)


def _by_warband(table: str) -> dict[str, tuple[str, ...]]:
    return {key: tuple(lines) for key, lines in _WARBAND_FLAVOUR[table].items()}


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.strip().splitlines())


OPENINGS = {
    Weapon.SWORD: _lines("""
        The judge hands out two plain swords, and steps well back.
        Dawn, drizzle, and two borrowed swords.
        The shutters of the Twisted Goat open for the show.
        The judge wipes last week's duel off the blades.
        The yard is cleared of barrels, geese and children.
        Two swords, of much the same length. The judge has measured one.
        The surgeon lays out the saw where both can see it.
        Somebody sells pies. Somebody else measures both heroes, just in case.
    """),
    Weapon.PISTOL: _lines("""
        Back to back, three paces each. The judge drops the cloth.
        The judge loads two pistols that have seen better decades.
        The powder is mostly dry, says the judge.
        Two pistols, one alley, and every window shut.
        The judge counts to three, from behind a cart.
        The pistols are a matched pair: both pull to the left.
    """),
    Weapon.DUELLING_PISTOL: _lines("""
        The judge opens the good case. Five paces each, and turn.
        Ten paces of wet cobbles, and a crowd that knows where not to stand.
        Walnut, silver and a hair trigger. The judge wants them back clean.
        The good pistols come out, and so does the good undertaker.
        Mist on the Stir, and two long barrels.
        The judge puts on gloves for these.
    """),
}
ENTRANCES = _by_warband("entrances")
# Each kind of blow has its plain words first, for when the rest have been heard.
BLOWS = {
    "miss": _lines("""
        {a} misses
        {a} stabs the air
        {a} swings wide
        {a} finds no opening
        {a} swings, and cannot reach
        {a} slips on a cabbage leaf
        {a} tries an old trick, and fools nobody
        {a} misses, and cuts a washing line
        {a} misses, and strikes sparks from the wall
        {a} misses, and trims the judge's beard
        {a} attacks where {b} might have been
        {a} circles, looking for courage
        {a} misses, but kills a wasp
    """),
    "parry": _lines("""
        {b} parries {a}
        {b} turns {a}'s blade
        {b} parries {a} with a flourish
        {b} beats {a}'s steel aside
        {b} parries {a}, and looks surprised
        {b} turns {a}'s thrust with an inch to spare
        {b} parries {a} without looking up
    """),
    "graze": _lines("""
        {a} hits, but does not wound
        {a} lands a blow that only ruins a shirt
        {a} strikes home, and {b} shrugs it off
        {a} only cuts off {b}'s button
        {a} hits only with the flat of the blade
        {a} only tears {b}'s sleeve
        {a} only cuts {b}'s hair
        {a} gives {b} a bruise to show the others
    """),
    "armour": _lines("""
        {b}'s armour saves
        {b}'s armour stops {a}'s best effort
        {a} hits, and {b} thanks the armourer
        {a} puts a new crease in {b}'s armour
    """),
    "step aside": _lines("""
        {b} steps aside
        {b} steps neatly out of a sure wound
        {a} strikes where {b} just was
        {b} sways, and {a}'s best blow goes by
    """),
    "regeneration": ("{a} wounds {b}, and the wound closes",),
    "guard": ("{b}'s Guard stops {a}'s hit",),
    "side-on": ("{b} stands Side-on, and {a}'s ball goes by",),
    "bites": ("{a}'s jaws close on {b}",),
    "wound": _lines("""
        {a} wounds {b}
        {a} draws blood
        {a} slips past {b}'s blade
        {a} catches {b} under the ribs
        {a} thrusts, and means it
        {a} goes low while {b} looks high
        {a} answers with the point
        {a} gets a backhand through
        {a} steps in close and cuts
    """),
    "critical": _lines("""
        {a} lands a critical hit
        {a} finds a vital spot
        {a} lands a blow they will sing about
        {a} strikes so well that the crowd goes quiet
        {a} wounds {b} somewhere important
    """),
    "spared": _lines("""
        {a} fails to finish {b}
        {a} hacks at the fallen {b}, to no purpose
        {b} rolls away from {a}'s point
        {a} stabs the cobbles beside {b}'s ear
        {a} stops to boast, and does no harm
    """),
    "finish": _lines("""
        {a} puts {b} out of action
        {a} stands over {b} and ends it
        {a} does not wait for {b} to rise
        {a} makes sure of {b}
        {a} settles the argument with the pommel
        {b} is in no state to object, and {a} ends it
    """),
    "wide": _lines("""
        {a} misses the shot
        {a} shoots a chimney
        {a} fires wide
        {a} misses, and wounds a shop sign
        {a} scatters the pigeons
        {a} misses, and rings the temple bell
        {a} makes only a great deal of smoke
        {a} misses, and shoots a barrel
        {a} misses, and hits the river
        {a} misses, and spins the weathercock
        {a} misses, and breaks a window
    """),
    "dodge": _lines("""
        {b} dodges
        {b} ducks {a}'s ball
        {b} is not where {a} aimed
    """),
    "hat": _lines("""
        {a}'s shot hits, but does not wound
        {a} puts a hole in {b}'s hat
        {a}'s ball ruins {b}'s good coat
        {a}'s ball stops in {b}'s lunch
        {a} singes {b}'s ear
    """),
    "shot": _lines("""
        {a} shoots {b}
        {a}'s ball finds {b}
        {a} fires true, and {b} staggers
        {a} breathes out, and hits
        When the smoke clears, {a} has hit
        {a} shuts one eye, and hits
    """),
    "spines": ("{a}'s spines prick {b}",),
    "blackblood": ("{a}'s black blood scalds {b}",),
    "special hit": ("{a} wounds {b} with {rule}",),
    "hunger": ("The Black Hunger gnaws at {b}",),
    "dazed": _lines("""
        {a} stands stupid
        {a} forgets what the quarrel was
        {a} stares at a passing cloud
    """),
}
CLOSINGS = {
    "quick": _lines("""
        Those who went for a pie have missed it.
        The judge had not finished sitting down.
        {b} will say that the sun was in the wrong place.
        {a} asks if that was all.
    """),
    "long": _lines("""
        Half the crowd had gone home for supper.
        The judge is paid by the duel, and regrets it.
        {a} won, but mostly by staying awake.
    """),
    "comeback": _lines("""
        {a} has been on the cobbles, and did not care for them.
        Those who tore up their bets are picking up the pieces.
        {b} had already chosen the victory dinner.
        The judge had written down the other name.
    """),
    "draw": _lines("""
        Honour is satisfied. Nobody else is.
        The surgeon is the only winner.
        The judge declares them equally in the wrong.
    """),
    "plain": _lines("""
        Honour is satisfied, says the judge, and lunch is served.
        The potboy fetches the sand.
        {a} will be telling this one for years, with additions.
        {b} blames the equipment.
        The judge finds for {a}, and finds the bottle.
        The geese are let back into the yard.
    """),
}
EPITAPHS = {
    "": _lines("""
        Came for the wyrdstone. Stayed.
        Owed nothing to anyone, except the landlord.
        Was right, and much good it did.
        Gone where the dice are kinder.
        The city has one more permanent resident.
        Missed by friends. Not by the enemy.
        Never backed down, as you can see.
        Leaves a pair of boots, hardly worn.
    """),
    Weapon.SWORD: _lines("""
        Saw the point at last.
        Knew a parry for that one.
    """),
    Weapon.PISTOL: _lines("""
        Said that they couldn't hit a barn with those things.
        Stood very straight.
    """),
    Weapon.DUELLING_PISTOL: ("Killed by the very best.",),
    **_by_warband("epitaphs"),
}
VERDICTS = {
    Finding.CLEAN: _lines("""
        The sergeant yawns, and loses the paperwork.
        The only witness turns out to be a goat.
        The sergeant has heard worse about the bishop.
        The charge sheet is found under a table leg.
        It was another warband of the same name.
        The Watch is at lunch.
        The evidence has been drunk.
        The sergeant cannot spell them, and lets it go.
    """),
    Finding.OUTLAWED: _lines("""
        The sergeant does not even finish his drink.
        The printer had the poster ready.
        The sergeant has been hoping for this.
        Eleven witnesses, and some of them sober.
        The rope is ordered in bulk.
    """),
    Finding.DEPUTISED: _lines("""
        The sergeant has never met such upright people.
        The Watch is short of staff, and not proud.
        The accuser is fined for wasting such good people's time.
    """),
}
