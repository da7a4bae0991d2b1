"""What a roster file was read as, and what saving it would change."""

from bot.campaign.imports import Preview
from bot.campaign.slips import slip_words
from bot.rosters.roster import Unreadable
from bot.store.records import Change
from bot.telling.aftermath import STATUS_WORDS, differences
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.inspection import listed
from cogs.cards.message import GOLD, GOOD, PRIMARY, Button, File, Message, embed, plain, within
from rules.catalogue import type_name
from rules.hero import Hero, Malformed
from rules.injuries import Status


def refusal(error: Malformed) -> Message:
    text = f"I could not read that roster: {plain(error)}. Nothing was saved."
    if not isinstance(error, Unreadable):
        return Message(f"{text} Mend that, and use /warband import again.")
    text += " You can paste hero lines like these into /warband import, with the numbers filled in:"
    template = error.template.replace("`", "'")
    if len(template) > 1200:
        return Message(text, files=[File("hero-lines.txt", error.template.encode())])
    return Message(f"{text}\n```\n{template}\n```")


def preview(seen: Preview) -> Message:
    roster, result, keys = seen.roster, seen.included, (seen.draft.id, seen.basis)
    cancel = Button("Cancel", "import-cancel", keys[:1])
    afresh = Button("Read it afresh", "import-afresh", keys[:1])
    title = f"📋 {plain(roster.name or 'Your roster')}"
    again = "Things changed while you were reading, so here it is afresh." if seen.overtaken else ""
    if seen.repeat and not (result.kept or seen.draft.file_wins):
        said = (
            "This is the roster that you imported last, so nothing changes. If that import went"
            " wrong, I can read it as a new file."
        )
        return Message(said, rows=[[afresh, cancel]])
    if seen.question:
        name, known = seen.question
        fate = f", who {STATUS_WORDS[known.status]}" if known.status is not Status.ACTIVE else ""
        listed_as = next(hero for hero in roster.heroes if hero.name == name)
        asked = (
            f"Is **{plain(name)}** in the file ({listed_as.xp} XP) the same hero as"
            f" **{plain(known)}** here ({known.hero.xp} XP){fate}?"
        )
        same = Button("Same hero", "import-same", (*keys, True), GOOD)
        row = [same, Button("Someone new", "import-same", (*keys, False), PRIMARY), cancel]
        return Message(again, embed(title, asked, (), GOLD), [row])
    heroes = [_as_read(hero, seen.founding) for hero in roster.heroes]
    gold = "gold not stated" if roster.gold is None else f"{roster.gold} gc"
    heading = " · ".join(filter(None, [plain(type_name(roster.type or "")), gold]))
    read = f"{heading}\n{within(heroes, 3000 if seen.founding else 1400)}"
    fields = [
        ("What changes", "" if seen.founding else _changes(seen)),
        ("Your corrections, kept", _bullets(result.kept)),
        ("⚠️ Check", _bullets([*result.warnings, *roster.warnings, *roster.unrecognised()])),
    ]
    extras = [afresh if seen.repeat else Button("Fill in", "import-fill", keys[:1])]
    if result.kept or seen.draft.file_wins:
        label = "Keep my corrections" if seen.draft.file_wins else "Let the file win"
        extras.append(Button(label, "import-wins", (seen.draft.id, not seen.draft.file_wins)))
    saves = [Button("Save", "import-save", (*keys, True), GOOD)]
    if seen.missing or roster.gold is None:
        needed = f"The file gives no {' or '.join(seen.missing)}. Press **Fill in**."
        fields, saves = [*fields, ("Still needed", needed)], []
    elif seen.slip:
        fields += _slip_question(seen, roster.gold)
        added = roster.gold + seen.slip_gold
        saves = [
            Button(f"Yes, included · {roster.gold} gc", "import-save", (*keys, True), GOOD),
            Button(f"No, add them · {added} gc", "import-save", (*keys, False), PRIMARY),
        ]
        if len({line.cause for line in seen.slip}) > 1:
            saves.append(Button("Only some", "import-some", keys[:1]))
    shown = embed(title, read, fields, GOLD, "Nothing is saved until you say so.")
    return Message(again, shown, [saves, [*extras, cancel]])


def _changes(seen: Preview) -> str:
    lines = list(seen.included.news)
    if seen.roster.gold not in (None, seen.gold_now):
        lines.insert(0, f"Gold: from {seen.gold_now} to {seen.roster.gold} gc")
    if seen.owes:
        lines.append(f"The debt of {seen.owes} gc is paid from the gold first")
    return _bullets(lines) or "Nothing: the file matches the bot's books."


def _slip_question(seen: Preview, gold: int) -> list[tuple[str, str]]:
    listed = {warrior.id: warrior.hero for warrior in seen.included.heroes}
    added = [f"Gold: {gold + seen.slip_gold} gc, not {gold}"] if seen.slip_gold else []
    added += [
        f"{warrior}: {warrior.hero.xp} XP ({', '.join(more)})"
        for warrior in seen.not_included.heroes
        if warrior.id and (more := differences(listed[warrior.id], warrior.hero))
    ]
    return [
        ("Does the file already include these?", _bullets([*map(slip_words, seen.slip)])),
        ("If not, they are added", _bullets(added)),
    ]


def only_some_form(seen: Preview) -> Form:
    events: dict[str, list[Change]] = {}
    for line in seen.slip:
        events.setdefault(line.cause, []).append(line)
    options = {
        str(lines[0].id): f"{cause}: {'; '.join(line.text for line in lines)}"
        for cause, lines in events.items()
    }
    choice = Choice("included", "The file includes", options, several=True)
    return Form("What is in the file?", "import-included", (seen.draft.id, seen.basis), [choice])


def _as_read(hero: Hero, in_full: bool) -> str:
    """For a known warband, skills and gear show among the changes instead."""
    items = f"\n*{listed(hero.items, 120)}*" if in_full and hero.items else ""
    unit = f" · {plain(hero.unit)}" if hero.unit else ""
    rank = " 👑" if hero.leader else " (hired)" if hero.hired_sword else ""
    return f"**{plain(hero.name)}**{rank}{unit} · {hero.xp} XP\n{hero.profile}{items}"


def _bullets(lines: list[str]) -> str:
    return within(f"- {plain(line)}" for line in lines)


def fill_in_form(seen: Preview) -> Form:
    roster = seen.roster
    heroes = {str(n): hero.name for n, hero in enumerate(roster.heroes) if not hero.hired_sword}
    leads = {w.hero.name for w in seen.included.heroes if w.hero.leader}
    chosen = [n for n, name in heroes.items() if name in leads]
    fields: list[Box | Choice] = [
        Box("name", "Warband name", roster.name or "", required="name" in seen.missing),
        Box("type", "Warband type", roster.type or "", required="type" in seen.missing),
        Box("gold", "Gold", "" if roster.gold is None else str(roster.gold), "As on your roster"),
    ]
    if chosen and chosen[0] in list(heroes)[:25]:
        fields.append(Choice("leader", "Leader", heroes, chosen))
    return Form("Fill in the roster", "import-filled", (seen.draft.id,), fields)
