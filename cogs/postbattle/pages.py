"""The private message that walks a player through his aftermath, and its forms."""

from bot.campaign.postbattle import long_menus
from bot.campaign.postbattle.replay import (
    LAST_PAGE,
    NOT_THE_GOLD,
    NOTHING,
    Page,
    Wanted,
)
from bot.campaign.postbattle.walking import Walk, short
from bot.store.aftermaths import Answers
from bot.telling.words import counted, plural
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.long_lists import A_MENU
from cogs.cards.message import GOOD, PRIMARY, STEEL, Button, Menu, Message, embed, plain, within
from cogs.postbattle import dice_forms, summary
from rules.dice import seal
from rules.postbattle.experience import EXTRA_XP, UNDERDOG, tallies
from rules.postbattle.player import Question
from rules.postbattle.scenarios import REWARDS_PAGE, WHICH
from rules.postbattle.sequence import EXTRA_GOLD, EXTRA_LOOT, EXTRA_SHARDS, FIRST_PAGE
from rules.watch import income_kept

_ONLY_SO_MANY = f"Only the first {A_MENU} fit. An organiser can give XP to the others"


def page(walk: Walk) -> Message:
    """The story so far, a menu for each question, and the buttons that go on or back."""
    row = walk.row
    replay = walk.replay
    shown = replay.page
    lines = [f"⚠️ {plain(note)}" for note in walk.notes]
    fields = summary.story(replay.report)
    if shown.id == FIRST_PAGE:
        lines += _opening(walk)
    elif shown.id == REWARDS_PAGE:
        lines.append("**Did this scenario give you extra experience, wyrdstone, gold or loot?**")
        lines += _rewards_entered(walk)
    elif walk.dice:
        lines += map(_dice_line, walk.dice)
    elif replay.counts == NOTHING and shown.id == LAST_PAGE:
        lines.append("Finish closes this, and changes nothing.")
    elif shown.id == LAST_PAGE and replay.side:
        fields.append(("💰 Purse", within(_purse(walk))))
    fields.append(("📜 Rules that you must apply yourself", within(map(plain, shown.reminders))))
    lines += _hidden_prompts(shown)
    of = f"Battle {row.battle_id}" if row.battle_id else "Advances"
    footer = f"{of} · nothing counts until Finish"
    if not row.throws:  # a seal proves something only if it is seen before the first die
        footer += f" · dice sealed as {seal(row.seed)[:16]}"
    title = dice_forms.title(walk.dice) if walk.dice else shown.title
    card = embed(plain(title), within(lines, 1500), fields, STEEL, footer)
    menus = [[_menu(walk, question, answer)] for question, answer in shown.asked]
    return Message(card=card, rows=[*menus, _buttons(walk)])


def _hidden_prompts(shown: Page) -> list[str]:
    """A menu that shows an answer hides its prompt, so the card repeats it where it is needed."""
    asked = shown.asked
    lines = []
    for question, answer in asked:
        if question.id == WHICH and not answer:
            lines.append(f"**{plain(question.prompt)}** It may give rewards.")
        elif answer and shown.id == FIRST_PAGE:
            chosen = ", ".join(label for key, label in question.options.items() if key in answer)
            lines.append(f"{plain(question.prompt)} **{plain(chosen)}**")
        elif question.id.startswith(WHICH):
            lines.append(f"**{plain(question.prompt)}**")
        elif answer and len(asked) == 1 and shown.id != LAST_PAGE:
            lines.append(plain(question.prompt))
    return lines


def _opening(walk: Walk) -> list[str]:
    game = walk.replay.game
    result = f"You {plain(summary.outcome(game, game.won))}."
    if game.scenario:
        result += f" Scenario: {plain(game.scenario)}."
    if bonus := _underdog_bonus(walk):
        result += f" As underdogs, everyone gains +{bonus} XP."
    who_throws = "The judge (this bot) rolls the dice. To use your own, press **Real dice**."
    if walk.row.table_dice:
        who_throws = "You roll real dice, and type them in."
    return [result, who_throws, *_rewards_entered(walk)]


def _rewards_entered(walk: Walk) -> list[str]:
    rewards = _rewards(walk.row.answers)
    return [f"From the scenario: {plain(', '.join(rewards))}."] if rewards else []


def _underdog_bonus(walk: Walk) -> int:
    stated = walk.row.answers.get(UNDERDOG)
    return int(stated[0]) if stated else walk.replay.game.underdog


def _rewards(given: Answers) -> list[str]:
    """What he has said that the scenario gave."""
    rewards = []
    if xp := sum(int(answer.split("/")[1]) for answer in given.get(EXTRA_XP, ())):
        rewards.append(f"{xp} XP")
    if shards := sum(map(int, given.get(EXTRA_SHARDS, ()))):
        rewards.append(plural(shards, "shard"))
    if gold := sum(map(int, given.get(EXTRA_GOLD, ()))):
        rewards.append(f"{gold} gc")
    return [*rewards, *counted(given.get(EXTRA_LOOT, ()))]


def _purse(walk: Walk) -> list[str]:
    replay = walk.replay
    halved = bool(replay.side and replay.side.halved)
    pays = replay.counts != NOT_THE_GOLD
    lines = summary.sums(replay.report, halved, pays)
    if pays:
        net = income_kept(replay.report.income, halved) - replay.report.upkeep
        lines.append(f"In all **{net:+} gc**")
    return lines


def _menu(walk: Walk, question: Question, answer: tuple[str, ...]) -> Menu:
    options = long_menus.part_shown(walk.row.answers, question)
    keys = (walk.row.id, short(question.id))
    return Menu(
        question.prompt,
        "after-pick",
        keys,
        options,
        chosen=answer,
        most=question.most,
        notes=question.notes,
    )


def _dice_line(line: Wanted) -> str:
    if line.typed:
        return f"{plain(line.what)} · you typed **{' '.join(map(str, line.typed))}**"
    return f"{plain(line.what)} · **{dice_forms.dice_named(line)}**"


def _buttons(walk: Walk) -> list[Button]:
    row = walk.row
    shown = walk.replay.page
    keys = (row.id, walk.stamp)
    onward = Button("Next", "after-next", keys, PRIMARY)
    other_dice = "Judge's dice" if row.table_dice else "Real dice"
    switch = Button(other_dice, "after-dice", (row.id, not row.table_dice))
    if shown.id == LAST_PAGE:
        buttons = [Button("Finish", "after-finish", keys, GOOD)]
    elif shown.dice and shown.dice.typed:
        buttons = [onward, Button("Type them again", "after-type", keys)]
    elif shown.dice:
        buttons = [Button("Type the dice", "after-type", keys, PRIMARY)]
        if row.battle_id:
            buttons.append(Button("Judge rolls these", "after-throw", keys))
            switch = Button("Judge rolls all the rest", "after-dice", (row.id, not row.table_dice))
        buttons.append(switch)
    elif shown.id == FIRST_PAGE:
        buttons = [onward, Button("Rewards", "after-extras", (row.id,)), switch]
    elif shown.id == REWARDS_PAGE and _rewards(row.answers):
        buttons = [onward, Button("Change the rewards", "after-extras", (row.id,))]
    elif shown.id == REWARDS_PAGE:
        enter = Button("Yes: enter the rewards", "after-extras", (row.id,), PRIMARY)
        buttons = [enter, Button("Next · it gave none", "after-next", keys)]
    else:
        buttons = [onward, switch]
    if walk.replay.turned:
        buttons.append(Button("Back", "after-back", (row.id,)))
    elif walk.may_cancel:
        buttons.append(Button("Cancel", "after-cancel", (row.id,)))
    return buttons


def scenario_form(walk: Walk) -> Form:
    """For the experience and treasure that the scenario gave, and the underdog bonus."""
    given = walk.row.answers
    fought = [member for member in walk.replay.start.living() if member.fought]
    loot = ", ".join(counted(given.get(EXTRA_LOOT, ())))
    bonuses = {str(bonus): f"+{bonus} XP" for bonus in range(6)}
    fields: list[Box | Choice] = [
        Choice(
            "xp",
            "Extra experience",
            tallies(fought, "{}: +{} XP"),
            chosen=given.get(EXTRA_XP, ()),
            several=True,
            hint=_ONLY_SO_MANY if len(fought) > A_MENU else None,
        ),
        Box("shards", "Extra wyrdstone", "".join(given.get(EXTRA_SHARDS, ())), required=False),
        Box("gold", "Extra gold", "".join(given.get(EXTRA_GOLD, ())), required=False),
        Box(
            "loot", "Loot", loot, hint="Put commas between the items", required=False, longest=1000
        ),
        Choice("underdog", "Underdog bonus", bonuses, chosen=[str(_underdog_bonus(walk))]),
    ]
    return Form("What the scenario gave", "after-extras-set", (walk.row.id,), fields)
