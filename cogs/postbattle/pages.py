"""The private message that walks a player through his aftermath, and its forms."""

from bot.campaign.postbattle.replay import LAST_PAGE, MENUS_A_PAGE, NOT_THE_GOLD, NOTHING, Wanted
from bot.campaign.postbattle.walking import MORE, Walk, short
from bot.telling.words import counted, plural
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import GOOD, PRIMARY, STEEL, Button, Menu, Message, embed, plain, within
from cogs.postbattle import summary
from rules.dice import seal
from rules.postbattle.experience import EXTRA_XP, UNDERDOG, tallies
from rules.postbattle.player import Question
from rules.postbattle.sequence import EXTRA_GOLD, EXTRA_LOOT, EXTRA_SHARDS, FIRST_PAGE
from rules.watch import income_kept

_A_LIST = 25


def page(walk: Walk) -> Message:
    row, replay, shown = walk.row, walk.replay, walk.replay.page
    lines = [f"⚠️ {plain(note)}" for note in walk.notes]
    fields = summary.story(replay.report)
    if shown.id == FIRST_PAGE:
        lines += _opening(walk)
    elif shown.dice:
        typed = " ".join(map(str, shown.dice.typed))
        lines.append(f"You typed **{typed}**." if typed else f"Throw {shown.dice.count}D6.")
    elif replay.counts == NOTHING and shown.id == LAST_PAGE:
        lines.append("Finish closes this, and changes nothing.")
    elif shown.id == LAST_PAGE and replay.side:
        fields.append(("💰 Purse", within(_purse(walk))))
    asked = shown.asked[:MENUS_A_PAGE]
    for question, answer in asked:  # a menu that shows an answer hides its prompt
        if answer and shown.id == FIRST_PAGE:
            chosen = ", ".join(label for key, label in question.options.items() if key in answer)
            lines.append(f"{plain(question.prompt)} **{plain(chosen)}**" if chosen else "")
        elif answer and len(asked) == 1 and shown.id != LAST_PAGE:
            lines.append(plain(question.prompt))
    of = f"Battle {row.battle_id}" if row.battle_id else "Advances"
    footer = f"{of} · dice sealed as {seal(row.seed)[:16]} · nothing counts until Finish"
    card = embed(plain(shown.title), within(lines, 1500), fields, STEEL, footer)
    return Message(card=card, rows=[*([_menu(walk, *each)] for each in asked), _buttons(walk)])


def _opening(walk: Walk) -> list[str]:
    game, given = walk.replay.game, walk.row.answers
    against = plain(" and ".join(foe.name for foe in game.foes))
    bonus = int(next(iter(given.get(UNDERDOG, ())), game.underdog))
    extras = [
        plural(sum(int(each.split("/")[1]) for each in given.get(EXTRA_XP, ())), "point")
        + " of XP",
        plural(sum(map(int, given.get(EXTRA_SHARDS, ()))), "shard"),
        f"{sum(map(int, given.get(EXTRA_GOLD, ())))} gc",
        *counted(given.get(EXTRA_LOOT, ())),
    ]
    extra = plain(", ".join(words for words in extras if not words.startswith("0 ")))
    return [
        f"{'You beat' if game.won else 'You fought'} {against}."
        + f" As underdogs, everyone gains +{bonus} XP." * bool(bonus),
        f"From the scenario: {extra}." if extra else "",
        "You throw the dice." if walk.row.table_dice else "**Next** has the judge throw the dice.",
    ]


def _purse(walk: Walk) -> list[str]:
    replay, report = walk.replay, walk.replay.report
    halved, pays = bool(replay.side and replay.side.halved), replay.counts != NOT_THE_GOLD
    net = income_kept(report.income, halved) - report.upkeep
    return [*summary.sums(report, halved, pays), f"**{net:+} gc**" if pays else ""]


def _menu(walk: Walk, question: Question, answer: tuple[str, ...]) -> Menu:
    options = list(question.options.items())
    if len(options) > _A_LIST:
        parts = range(0, len(options), _A_LIST - 1)
        first = parts[len(walk.row.answers.get(f"part {question.id}", ())) % len(parts)]
        options = [*options[first : first + _A_LIST - 1], (MORE, "More…")]
    keys = walk.row.id, short(question.id)
    return Menu(question.prompt, "after-pick", keys, dict(options), answer, question.most)


def _buttons(walk: Walk) -> list[Button]:
    row, shown, keys = walk.row, walk.replay.page, (walk.row.id, walk.stamp)
    back = [Button("Back", "after-back", (row.id,))] * bool(walk.replay.turned)
    if shown.id == LAST_PAGE:
        return [Button("Finish", "after-finish", keys, GOOD), *back]
    onward = Button("Next", "after-next", keys, PRIMARY)
    switch = "Judge's dice" if row.table_dice else "Real dice"
    dice = Button(switch, "after-dice", (row.id, not row.table_dice))
    if shown.dice and shown.dice.typed:
        return [onward, Button("Type them again", "after-type", keys), *back]
    if shown.dice:
        once = [Button("Judge, this once", "after-throw", keys)] * bool(row.battle_id)
        return [Button("Type the dice", "after-type", keys, PRIMARY), *once, dice, *back]
    extras = [Button("Scenario", "after-extras", (row.id,))] * (shown.id == FIRST_PAGE)
    return [onward, *extras, dice, *back]


def dice_form(aftermath_id: int, stamp: str, dice: Wanted) -> Form:
    hint = "As they fell, with no modifiers. For a D66, the tens first"
    box = Box("dice", f"{dice.count}D6", " ".join(map(str, dice.typed)), hint)
    return Form(dice.what, "after-type-set", (aftermath_id, stamp), [box])


def scenario_form(walk: Walk) -> Form:
    given = walk.row.answers
    fought = [member for member in walk.replay.start.living() if member.fought]
    bonus = given.get(UNDERDOG) or (str(walk.replay.game.underdog),)
    fields: list[Box | Choice] = [
        Choice("xp", "Extra experience", tallies(fought, "{}: +{}"), given.get(EXTRA_XP, ()), True),
        Box("shards", "Extra wyrdstone", "".join(given.get(EXTRA_SHARDS, ())), required=False),
        Box("gold", "Extra gold", "".join(given.get(EXTRA_GOLD, ())), required=False),
        Box("loot", "Loot", ", ".join(counted(given.get(EXTRA_LOOT, ()))), "With commas", False),
        Choice("underdog", "Underdog bonus", {str(n): f"+{n} XP" for n in range(6)}, bonus),
    ]
    return Form("What the scenario gave", "after-extras-set", (walk.row.id,), fields)
