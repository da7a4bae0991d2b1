"""Learning a spell or prayer as an advance."""

from itertools import count

from rules.lists import Lore
from rules.postbattle.band import Band, Member
from rules.postbattle.player import Player, Question, pick
from rules.roster import magic, spell_entries

_USUAL_ADVANCE = "usual"
_AGAIN = "again"
_EASIER = "easier"


def can_learn(band: Band, caster: Member, lore: Lore) -> bool:
    """Whether some roll would give him a spell, or make one easier."""
    for roll in range(1, 7):
        spell = magic.spell_rolled(lore, roll, caster.hero, band.type, band.catalogue)
        known = spell_entries.his_entry(spell, caster.hero, band.type, band.catalogue)
        if known is None or spell_entries.one_easier(known, spell):
            return True
    return False


def learn(player: Player, band: Band, caster: Member, lore: Lore, key: str) -> str:
    """Roll on his lore, and write the result on his roster. Returns it in words.

    If he knows that spell, he chooses between a fresh roll and making it 1 easier.
    """
    for attempt in count(1):
        (roll,) = player.throw(f"{key} spell {attempt}", f"{caster}: {lore.name}", 1)
        spell = magic.spell_rolled(lore, roll, caster.hero, band.type, band.catalogue)
        known = spell_entries.his_entry(spell, caster.hero, band.type, band.catalogue)
        if known is None:
            entry = spell_entries.entry_for(spell)
            caster.hero = caster.hero.gaining(entry)
            return entry
        easier = spell_entries.one_easier(known, spell)
        if easier is None:
            continue
        id = f"{key} knows {attempt}"
        options = {_EASIER: f"{caster}: {easier}", _AGAIN: f"{caster}: roll for another spell"}
        prompt = f"{caster} rolled {spell.name}, and knows it already"
        choice = pick(player, id, prompt, options, binds=f"{key} spell {attempt + 1}")
        player.turn_page(id, "Advances")
        if choice == _EASIER:
            caster.hero = spell_entries.rewritten(caster.hero, known, easier)
            return f"{easier}, which is 1 easier"
    raise AssertionError("the rolls never run out")


def inherit(player: Player, band: Band, heir: Member, key: str, binds: str) -> str | None:
    """A new leader of some warbands may pick a spell in place of his first advance.

    Returns its entry, or None if he takes the usual advance.
    """
    lore = band.lists.inherited_lore(heir.hero)
    if lore is None:
        return None
    entries = {spell.name: spell_entries.entry_for(spell) for spell in lore.spells}
    options = {_USUAL_ADVANCE: f"{heir}: roll the usual advance"}
    options |= {name: f"{heir}: {entry}" for name, entry in entries.items()}
    question = Question(
        id=f"{key} inherits",
        prompt=f"If this is the first advance of {heir} as leader, it can be from {lore.name}",
        options=options,
        suggested=(_USUAL_ADVANCE,),
        binds=binds,
        notes={spell.name: spell.text for spell in lore.spells},
    )
    (choice,) = player.ask(question)
    player.turn_page(question.id, "Advances")
    if choice == _USUAL_ADVANCE:
        return None
    heir.hero = heir.hero.gaining(entries[choice])
    return entries[choice]
