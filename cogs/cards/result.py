"""How a duel went: the story, the reckoning, and every roll."""

from bot.campaign.views import DuelView
from bot.store.betting import PriceBet
from bot.store.records import Bet, Bout, DuelState, Kind
from bot.telling import story
from bot.telling.aftermath import fates, headline, names
from bot.telling.rolls import every_roll
from cogs.cards.drawings import draws
from cogs.cards.lists import hire_captain
from cogs.cards.message import (
    ASH,
    BLOOD,
    Button,
    Message,
    embed,
    mentions,
    owners,
    pager,
    plain,
    within,
)
from rules.injuries import CAPTIVITY_DAYS, Status
from rules.stakes import split_pot

_ROLLS_A_PAGE = 30
_NEXT_STEP = {
    Status.CAPTIVE: f"The captor has {CAPTIVITY_DAYS} days to decide, with /captive.",
    Status.PITS: "Fight it at the table, then use /hero pits.",
}


def _short_names(view: DuelView) -> list[str]:
    return [plain(name) for name in names(view.duel.terms, longest=30)]


@draws(Kind.RESULT)
def card(view: DuelView) -> Message:
    duel, bout = view.duel, view.bout
    assert bout
    title = plain(headline(duel.terms, bout.outcome))
    if duel.state is DuelState.VOID:
        return Message(card=embed(f"Void: {title}", plain(duel.remark), (), ASH, f"Duel {duel.id}"))
    told = story.tell(duel.terms, bout.outcome, _short_names(view))
    for n, line in enumerate(told):
        label, colon, rest = line.partition(": ")
        told[n] = f"**{label}** {rest}" if colon else f"*{line}*"
    heroes = [
        f"**{plain(name)}:** {plain(' · '.join(words))}. {_NEXT_STEP.get(fate.status, '')}"
        for name, words, fate in zip(
            names(duel.terms), fates(duel.terms, bout.outcome), bout.outcome.fates, strict=True
        )
    ]
    if duel.practice:
        fields = [("Practice: nothing changes", "Had it been real:\n" + within(heroes, 1000))]
    else:
        fields = [
            ("The heroes", within([*heroes, *map(plain, bout.news)])),
            ("The purse", _purse(view, bout)),
            ("The book", _book(view)),
        ]
    buttons = [Button("Every roll", "rolls", (duel.id,))]
    buttons += [] if duel.report else [Button("Record", "duel-record", (duel.id,))]
    if not duel.practice:
        buttons += [hire_captain(view.warbands[id]) for id in view.leaderless]
        buttons += [
            Button(f"Ransom {fate.hero.name}", "captive-ransom", (hero_id,))
            for hero_id, fate in zip(duel.heroes, bout.outcome.fates, strict=True)
            if fate.status is Status.CAPTIVE
        ]
    ping = owners(view.warbands.values())
    died = any(fate.status is Status.DEAD for fate in bout.outcome.fates)
    footer = f"Duel {duel.id}" + ("" if duel.report else f" · nonce {bout.nonce}")
    mark = "🤝" if duel.winner is None else "💀" if died else "🏆"
    shown = embed(f"{mark} {title}", within(told, 2500), fields, BLOOD, footer)
    return Message(mentions(ping), shown, [buttons], ping=ping)


def _purse(view: DuelView, bout: Bout) -> str:
    duel, crowd = view.duel, bout.outcome.crowd
    if duel.winner is None:
        return "A draw: both stakes go back." if duel.stake else "A draw: the crowd pays nobody."
    winner, pot = plain(view.warbands[duel.warbands[duel.winner]]), split_pot(duel.stake)
    if not duel.stake:
        return f"{winner} takes **{crowd} gc** from the crowd."
    return (
        f"{winner} takes **{pot.prize + crowd} gc**: {pot.prize} from the pot and {crowd} from the"
        f" crowd. The judge keeps {pot.fee}."
    )


def _book(view: DuelView) -> str:
    lines = []
    placed: list[Bet | PriceBet] = [*view.bets, *view.price_bets]
    for bet in sorted(placed, key=lambda bet: bet.amount - (bet.paid or 0)):
        net = (bet.paid or 0) - bet.amount
        end = (
            f"wins {net} gc"
            if net > 0
            else f"loses {-net} gc"
            if net
            else f"gets its {bet.amount} gc back"
        )
        price = f" at {bet.price / 100:.2f}" if isinstance(bet, PriceBet) and net > 0 else ""
        lines.append(f"{plain(view.warbands[bet.warband_id])} {end}{price}")
    return within(lines)


def rolls(view: DuelView, page: int) -> Message:
    duel, bout = view.duel, view.bout
    assert bout
    sheets: list[list[str]] = [[]]
    for heading, line in every_roll(bout.outcome.log, _short_names(view), duel.terms):
        if len(sheets[-1]) >= _ROLLS_A_PAGE - (6 if heading else 0):  # break between turns if near
            sheets.append([])
        sheets[-1].append(f"**{line}**" if heading else line)
    pages = len(sheets)
    page = min(page, pages - 1)
    text = "\n".join(sheets[page])
    footer = f"Page {page + 1} of {pages}"
    buttons = pager("rolls-page", duel.id, page, page + 1 < pages)
    if not duel.report:
        footer += f" · seed {duel.seed} · nonce {bout.nonce} · rules version {bout.rules_version}"
        buttons.append(Button("Record", "duel-record", (duel.id,)))
    return Message(
        card=embed(f"Every roll of duel {duel.id}", text, (), ASH, footer), rows=[buttons]
    )
