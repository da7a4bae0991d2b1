"""What a roster file was read as, and what saving it would change."""

from bot.campaign.importing.imports import lines_together
from bot.campaign.importing.merge import Merge
from bot.campaign.importing.previews import Preview
from bot.campaign.importing.slips import slip_words
from bot.rosters.roster import Unreadable
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS, differences
from cogs.cards.forms import Box, Choice, Form, Upload
from cogs.cards.message import (
    GOLD,
    GOOD,
    PLAIN,
    PRIMARY,
    Button,
    File,
    Message,
    embed,
    plain,
    within,
)
from cogs.duelling.inspection import listed
from rules.catalogue import type_name
from rules.hero import Hero, Malformed
from rules.injuries import Status
from rules.roster.classes import counted_as

_HOW_TO_PASTE = """Copy it from your roster builder, or type it like this:
```
Warband: The Grey Lamps
Type: Reikland
Gold: 37
Odo (Captain): Sword, Helmet
Pikes (3 Warriors): Spear
```
Add `9 XP` or `+1 WS` for a veteran. To send a file, scroll down."""


def refusal(error: Malformed, pasted: bool = False) -> Message:
    """Why a roster could not be read, with hero lines to fill in if its names were found.

    One that was `pasted` gets no empty form, since **Back to the form** will keep what he typed.
    """
    text = f"I could not read that roster: {plain(error)}. Nothing was saved."
    rows = [] if pasted else [[Button("Paste a roster", "goat-paste", (), PRIMARY)]]
    if not isinstance(error, Unreadable):
        return Message(f"{text} Correct that, and import it again.", rows=rows)
    text += " You can paste hero lines like these, with the numbers filled in:"
    template = error.template.replace("`", "'")
    if len(template) > 1200:
        return Message(text, rows=rows, files=[File("hero-lines.txt", error.template.encode())])
    return Message(f"{text}\n```\n{template}\n```", rows=rows)


def preview(seen: Preview) -> Message:
    """The one thing that the import needs next: an answer, or a press of Save."""
    result = seen.included
    if seen.repeat and not (result.corrections or result.news or seen.draft.file_wins):
        said = (
            "This is the roster that you imported last, so nothing changes. If that import went"
            " wrong, I can read it as a new file."
        )
        return Message(said, rows=[[_afresh(seen), _cancel(seen)]])
    if seen.question:
        return _same_hero_question(seen, *seen.question)
    return _ready_to_save(seen)


def _cancel(seen: Preview) -> Button:
    return Button("Cancel", "import-cancel", (seen.draft.id,))


def _afresh(seen: Preview) -> Button:
    return Button("Read it as new", "import-afresh", (seen.draft.id,))


def _fill_in(seen: Preview) -> Button:
    return Button("Fill in", "import-fill", (seen.draft.id,), PRIMARY if seen.missing else PLAIN)


def _title(seen: Preview) -> str:
    return f"📋 {plain(seen.roster.name or 'Your roster')}"


def _if_overtaken(seen: Preview) -> str:
    return (
        "Things changed while you were reading, so please check it again." if seen.overtaken else ""
    )


def _same_hero_question(seen: Preview, name: str, known: Warrior) -> Message:
    fate = f", who {STATUS_WORDS[known.status]}" if known.status is not Status.ACTIVE else ""
    everyone = (*seen.roster.heroes, *(group.model for group in seen.roster.henchmen))
    listed_as = next(hero for hero in everyone if hero.name == name)
    asked = (
        f"Is **{plain(name)}** in the file ({listed_as.xp} XP) the same hero as"
        f" **{plain(known)}** here ({known.hero.xp} XP){fate}?"
    )
    row = [
        Button("Same hero", "import-same", (seen.draft.id, seen.basis, True), GOOD),
        Button("Someone new", "import-same", (seen.draft.id, seen.basis, False), PRIMARY),
        _cancel(seen),
    ]
    return Message(_if_overtaken(seen), embed(_title(seen), asked, colour=GOLD), [row])


def _ready_to_save(seen: Preview) -> Message:
    roster = seen.roster
    likelier = min(seen.included, seen.not_included, key=lambda merge: len(merge.news))
    fields = [
        ("What changes", "" if seen.founding else _changes(seen, likelier)),
        ("Your corrections, kept", _bullets(seen.included.kept)),
        ("⚠️ Check", _bullets([*likelier.warnings, *roster.warnings, *seen.doubts])),
    ]
    body = as_read(seen)
    if seen.missing:
        needed = f"Missing from the file: {', '.join(seen.missing)}. Press **Fill in**."
        fields.append(("Still needed", needed))
    elif seen.slip:
        fields = [
            ("If not, I add them, and you have", _bullets(_added(seen))),
            *fields,
            ("The file", body),
        ]
        lines = _bullets([slip_words(line) for line in seen.slip])
        body = f"**Does the file already include these?**\n{lines}"
    text = _if_overtaken(seen)
    footer = "Nothing is saved yet."
    if seen.founding:
        where = "here in the bot" if seen.draft.lives_here else "in your file"
        footer += f" Its roster will be kept {where}."
    elif seen.lives_here:
        text += " Your roster is kept in the bot. Saving this file replaces the changes made here."
    card = embed(_title(seen), body, fields, colour=GOLD, footer=footer)
    first = _afresh(seen) if seen.repeat else _fill_in(seen)
    return Message(text.strip(), card, [_saves(seen), [first, *_extras(seen), _cancel(seen)]])


def _saves(seen: Preview) -> list[Button]:
    gold = seen.roster.gold
    if seen.missing or gold is None:
        return []
    included = (seen.draft.id, seen.basis, True)
    if not seen.slip:
        return [Button("Save", "import-save", included, GOOD)]
    not_included = (seen.draft.id, seen.basis, False)
    saves = [
        Button(f"Yes, included · {gold} gc", "import-save", included, GOOD),
        Button(f"No, add them · {gold + seen.slip_gold} gc", "import-save", not_included, PRIMARY),
    ]
    if len(lines_together(seen.slip)) > 1:
        saves.append(Button("Only some", "import-some", (seen.draft.id,)))
    return saves


def _extras(seen: Preview) -> list[Button]:
    draft = seen.draft
    if seen.founding:
        label = "Keep it in my file" if draft.lives_here else "Keep it here"
        return [Button(label, "import-home", (draft.id, not draft.lives_here))]
    if len(seen.included.corrections) > 1:
        return [Button("Use the file instead", "import-choose", (draft.id,))]
    if seen.included.corrections or draft.file_wins:
        label = "Keep my corrections" if draft.file_wins else "Use the file instead"
        return [Button(label, "import-wins", (draft.id, not draft.file_wins))]
    return []


def as_read(seen: Preview) -> str:
    """The roster as the bot understood it."""
    roster = seen.roster
    gold = "gold not given" if roster.gold is None else f"**{roster.gold} gc**"
    shards = f"{roster.shards} wyrdstone" if roster.shards else ""
    heading = [
        plain(type_name(roster.type or "", seen.catalogue)),
        gold,
        shards,
        f"rating {seen.rating}",
    ]
    if seen.value is not None:
        heading.append(f"value {seen.value} gc")
    warriors = [_as_read(hero, hero.unit, seen.founding) for hero in roster.heroes]
    for group in roster.henchmen:
        what = counted_as(group.count, group.model.unit, roster.type or "", seen.catalogue)
        warriors.append(_as_read(group.model, what, seen.founding))
    if roster.stash and seen.founding:
        warriors.append(f"Stash: {listed(roster.stash)}")
    room = 3000 if seen.founding else 900
    return f"{' · '.join(filter(None, heading))}\n{within(warriors, room)}"


def corrections_form(seen: Preview) -> Form:
    """Asks which corrections the file overrules."""
    options = seen.included.corrections
    draft = seen.draft
    chosen = list(options) if draft.file_wins else draft.yielded
    choice = Choice(
        "corrections", "Which of your corrections do you drop?", options, chosen, several=True
    )
    return Form("Use the file instead", "import-yield", (draft.id,), [choice])


def _changes(seen: Preview, merge: Merge) -> str:
    """Leaving out what the slip explains, which has its own question."""
    lines = list(merge.news)
    if seen.roster.gold not in (None, seen.gold_now, seen.gold_now - seen.slip_gold):
        lines.insert(0, f"Gold: from {seen.gold_now} to {seen.roster.gold} gc")
    if seen.owes:
        lines.append(f"The debt of {seen.owes} gc is paid from the gold first")
    return _bullets(lines) or ("" if seen.slip else "Nothing: the file matches what the bot has.")


def _added(seen: Preview) -> list[str]:
    """What the slip would add to a file that lacks it."""
    gold = seen.roster.gold or 0
    listed = {warrior.id: warrior.hero for warrior in seen.included.heroes}
    added = [f"{gold + seen.slip_gold} gc (the file has {gold})"] if seen.slip_gold else []
    added += [
        f"{warrior}: {warrior.hero.xp} XP ({', '.join(more)})"
        for warrior in seen.not_included.heroes
        if warrior.id and (more := differences(listed[warrior.id], warrior.hero))
    ]
    if seen.included.shards != seen.not_included.shards:
        added.append(f"{seen.not_included.shards} wyrdstone (the file has {seen.included.shards})")
    return added


def only_some_form(seen: Preview) -> Form:
    """Asks which events of the slip the file includes."""
    options = {
        str(lines[0].id): f"{lines[0].cause}: {'; '.join(line.text for line in lines)}"
        for lines in lines_together(seen.slip)
    }
    choice = Choice("included", "The file includes", options, several=True)
    return Form("What is in the file?", "import-included", (seen.draft.id, seen.basis), [choice])


def _as_read(hero: Hero, what: str, in_full: bool) -> str:
    """For a known warband, skills and gear show among the changes instead."""
    items = f"\n*{listed(hero.items, 120)}*" if in_full and hero.items else ""
    unit = f" · {plain(what)}" if what else ""
    rank = ""
    if hero.leader:
        rank = " 👑"
    elif hero.hired_sword:
        rank = " (hired)"
    return f"**{plain(hero.name)}**{rank}{unit} · {hero.xp} XP\n{hero.profile}{items}"


def _bullets(lines: list[str]) -> str:
    return within(f"- {plain(line)}" for line in lines)


def fill_in_form(seen: Preview) -> Form:
    """Asks for the name, type, gold and leader, with what the file gave filled in."""
    roster = seen.roster
    heroes = {str(n): hero.name for n, hero in enumerate(roster.heroes) if not hero.hired_sword}
    leads = {w.hero.name for w in seen.included.heroes if w.hero.leader}
    chosen = [n for n, name in heroes.items() if name in leads]
    gold = "" if roster.gold is None else str(roster.gold)
    gold_hint = "As on your roster"
    if roster.gold is None and seen.gold_left is not None:
        gold = str(seen.gold_left)
        gold_hint = f"What is left of your starting gold after spending {seen.value} gc"
    fields: list[Box | Choice] = [
        Box("name", "Warband name", roster.name or "", required="name" in seen.missing),
        Box("type", "Warband type", roster.type or "", required="type" in seen.missing),
        Box("gold", "Gold", gold, gold_hint),
    ]
    if chosen and chosen[0] in list(heroes)[:25]:
        fields.append(Choice("leader", "Leader", heroes, chosen))
    return Form("Fill in the roster", "import-filled", (seen.draft.id,), fields)


def paste_form() -> Form:
    """Asks for a roster, as text or as a file."""
    box = Box("roster", "Your roster", hint="Up to 4,000 characters", required=False, long=True)
    file = Upload("file", "Or a file", hint="Text, a spreadsheet, or a roster builder's export")
    return Form("Paste your roster", "import-pasted", (), [box, file], intro=_HOW_TO_PASTE)
