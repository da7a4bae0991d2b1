"""What a roster file was read as, and what saving it would change."""

from bot.campaign.importing.imports import lines_together
from bot.campaign.importing.merge import Merge
from bot.campaign.importing.previews import Preview
from bot.campaign.importing.slips import slip_words
from bot.rosters.roster import Unreadable
from bot.telling.duel_words import STATUS_WORDS, differences
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import GOLD, GOOD, PRIMARY, Button, File, Message, embed, plain, within
from cogs.duelling.inspection import listed
from rules.catalogue import type_name
from rules.hero import Hero, Malformed
from rules.injuries import Status


def refusal(error: Malformed) -> Message:
    text = f"I could not read that roster: {plain(error)}. Nothing was saved."
    rows = [[Button("Paste a roster", "goat-paste", (), PRIMARY)]]
    if not isinstance(error, Unreadable):
        return Message(f"{text} Mend that, then paste it or use /warband import again.", rows=rows)
    text += " You can paste hero lines like these, with the numbers filled in:"
    template = error.template.replace("`", "'")
    if len(template) > 1200:
        return Message(text, rows=rows, files=[File("hero-lines.txt", error.template.encode())])
    return Message(f"{text}\n```\n{template}\n```", rows=rows)


def preview(seen: Preview) -> Message:
    roster, result, keys = seen.roster, seen.included, (seen.draft.id, seen.basis)
    cancel = Button("Cancel", "import-cancel", keys[:1])
    afresh = Button("Read it afresh", "import-afresh", keys[:1])
    title = f"📋 {plain(roster.name or 'Your roster')}"
    again = "Things changed while you were reading, so here it is afresh." if seen.overtaken else ""
    if seen.repeat and not (result.corrections or result.news or seen.draft.file_wins):
        said = (
            "This is the roster that you imported last, so nothing changes. If that import went"
            " wrong, I can read it as a new file."
        )
        return Message(said, rows=[[afresh, cancel]])
    if seen.question:
        name, known = seen.question
        fate = f", who {STATUS_WORDS[known.status]}" if known.status is not Status.ACTIVE else ""
        everyone = (*roster.heroes, *(group.model for group in roster.henchmen))
        listed_as = next(hero for hero in everyone if hero.name == name)
        asked = (
            f"Is **{plain(name)}** in the file ({listed_as.xp} XP) the same hero as"
            f" **{plain(known)}** here ({known.hero.xp} XP){fate}?"
        )
        same = Button("Same hero", "import-same", (*keys, True), GOOD)
        row = [same, Button("Someone new", "import-same", (*keys, False), PRIMARY), cancel]
        return Message(again, embed(title, asked, (), GOLD), [row])
    likelier = min(seen.included, seen.not_included, key=lambda merge: len(merge.news))
    fields = [
        ("What changes", "" if seen.founding else _changes(seen, likelier)),
        ("Your corrections, kept", _bullets(result.kept)),
        ("⚠️ Check", _bullets([*likelier.warnings, *roster.warnings, *roster.unrecognised()])),
    ]
    extras = [afresh if seen.repeat else Button("Fill in", "import-fill", keys[:1]), *_extras(seen)]
    saves, read = [Button("Save", "import-save", (*keys, True), GOOD)], as_read(seen)
    if seen.missing or roster.gold is None:
        needed = f"The file gives no {' or '.join(seen.missing)}. Press **Fill in**."
        fields, saves = [*fields, ("Still needed", needed)], []
    elif seen.slip:
        (question, lines), added_lines = _slip_question(seen, roster.gold)
        fields, read = [added_lines, *fields, ("The file", read)], f"**{question}**\n{lines}"
        added = roster.gold + seen.slip_gold
        saves = [
            Button(f"Yes, included · {roster.gold} gc", "import-save", (*keys, True), GOOD),
            Button(f"No, add them · {added} gc", "import-save", (*keys, False), PRIMARY),
        ]
        if len(lines_together(seen.slip)) > 1:
            saves.append(Button("Only some", "import-some", keys[:1]))
    footer = "Nothing is saved until you say so."
    if seen.founding:
        footer += f" Its roster will live {'here' if seen.draft.lives_here else 'in your file'}."
    elif seen.lives_here:
        again += " Your roster lives here, so this file would replace whatever has happened since."
    return Message(
        again.strip(), embed(title, read, fields, GOLD, footer), [saves, [*extras, cancel]]
    )


def _extras(seen: Preview) -> list[Button]:
    draft = seen.draft
    if seen.founding:
        label = "Keep it in my file" if draft.lives_here else "Keep it here"
        return [Button(label, "import-home", (draft.id, not draft.lives_here))]
    if len(seen.included.corrections) > 1:
        return [Button("Let the file win", "import-choose", (draft.id,))]
    if seen.included.corrections or draft.file_wins:
        label = "Keep my corrections" if draft.file_wins else "Let the file win"
        return [Button(label, "import-wins", (draft.id, not draft.file_wins))]
    return []


def as_read(seen: Preview) -> str:
    roster = seen.roster
    gold = "gold not stated" if roster.gold is None else f"**{roster.gold} gc**"
    shards = f"{roster.shards} wyrdstone" if roster.shards else ""
    heading = [plain(type_name(roster.type or "")), gold, shards, f"rating {roster.rating}"]
    warriors = [_as_read(hero, seen.founding) for hero in roster.heroes]
    warriors += [_as_read(g.model, seen.founding, g.count) for g in roster.henchmen]
    warriors += [f"Stash: {listed(roster.stash)}"] if roster.stash and seen.founding else []
    return (
        f"{' · '.join(filter(None, heading))}\n{within(warriors, 3000 if seen.founding else 900)}"
    )


def corrections_form(seen: Preview) -> Form:
    options, draft = seen.included.corrections, seen.draft
    chosen = list(options) if draft.file_wins else draft.yielded
    choice = Choice("corrections", "The file wins over", options, chosen, several=True)
    return Form("Let the file win", "import-yield", (draft.id,), [choice])


def _changes(seen: Preview, merge: Merge) -> str:
    """Leaving out what the slip explains, which has its own question."""
    lines = list(merge.news)
    if seen.roster.gold not in (None, seen.gold_now, seen.gold_now - seen.slip_gold):
        lines.insert(0, f"Gold: from {seen.gold_now} to {seen.roster.gold} gc")
    if seen.owes:
        lines.append(f"The debt of {seen.owes} gc is paid from the gold first")
    return _bullets(lines) or ("" if seen.slip else "Nothing: the file matches the bot's books.")


def _slip_question(seen: Preview, gold: int) -> list[tuple[str, str]]:
    listed = {warrior.id: warrior.hero for warrior in seen.included.heroes}
    added = [f"Gold: {gold + seen.slip_gold} gc, not {gold}"] if seen.slip_gold else []
    added += [
        f"{warrior}: {warrior.hero.xp} XP ({', '.join(more)})"
        for warrior in seen.not_included.heroes
        if warrior.id and (more := differences(listed[warrior.id], warrior.hero))
    ]
    if seen.included.shards != seen.not_included.shards:
        added.append(f"Wyrdstone: {seen.not_included.shards}, not {seen.included.shards}")
    return [
        ("Does the file already include these?", _bullets([*map(slip_words, seen.slip)])),
        ("If not, they are added", _bullets(added)),
    ]


def only_some_form(seen: Preview) -> Form:
    options = {
        str(lines[0].id): f"{lines[0].cause}: {'; '.join(line.text for line in lines)}"
        for lines in lines_together(seen.slip)
    }
    choice = Choice("included", "The file includes", options, several=True)
    return Form("What is in the file?", "import-included", (seen.draft.id, seen.basis), [choice])


def _as_read(hero: Hero, in_full: bool, count: int = 0) -> str:
    """For a known warband, skills and gear show among the changes instead."""
    items = f"\n*{listed(hero.items, 120)}*" if in_full and hero.items else ""
    what = f"{count or ''} {plain(hero.unit)}".strip()
    unit = f" · {what}" if what else ""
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


def paste_form() -> Form:
    box = Box(
        "roster", "Your roster", hint="Hero lines, or cells copied from a spreadsheet", long=True
    )
    return Form("Paste your roster", "import-pasted", (), [box])
