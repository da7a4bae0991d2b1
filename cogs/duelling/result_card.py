"""How a duel went: the story, the reckoning, and every roll."""

from bot.campaign.duelling import one_paid_duel
from bot.campaign.duelling.duel_view import DuelView
from bot.store.betting import Bet, PriceBet
from bot.store.duelling import DuelState
from bot.store.records import Kind
from bot.telling.duel_words import headline, names, turn_word
from bot.telling.fates import Tale, became_of, tale
from bot.telling.flavour import Recalled
from cogs.cards.drawings import Picture, draws, illustrates
from cogs.cards.lists import headstone, hire_captain
from cogs.cards.message import (
    ASH,
    BLOOD,
    PRIMARY,
    Button,
    File,
    Message,
    embed,
    mentions,
    owners,
    plain,
    within,
)
from rules.duel import Outcome
from rules.fortunes import Fortunes
from rules.injuries import CAPTIVITY_DAYS, Status
from rules.stakes import split_pot

_NEXT_STEP = {
    Status.CAPTIVE: f" The captor has {CAPTIVITY_DAYS} days to decide.",
    Status.PITS: " Fight it at the table, then enter it from /goat.",
}


def _short_names(view: DuelView) -> list[str]:
    return [plain(name) for name in names(view.duel.terms, longest=30)]


@draws(Kind.RESULT)
def card(view: DuelView, picture: File | None = None) -> Message:
    duel, bout = view.duel, view.bout
    assert bout
    title, footer = plain(headline(duel.terms, bout.outcome)), f"Duel {duel.id}"
    if duel.state is DuelState.VOID:
        return Message(card=embed(f"Void: {title}", plain(duel.remark), (), ASH, footer))
    told = tale(duel.terms, bout.outcome, _short_names(view), Recalled(bout.flavour))
    lines = []
    for line in told.story:
        label, colon, rest = line.partition(": ")
        lines.append(f"**{label}** {rest}" if colon else f"*{line}*")
    ping = owners(view.warbands.values())
    lesser = [Button("Every roll", "rolls", (duel.id,))]
    lesser += [] if duel.report else [Button("Record", "duel-record", (duel.id,))]
    if view.beats_left:
        so_far = lines[: max(1, (len(lines) - 1) // view.beats_left)]
        shown = embed(f"⚔️ {' v '.join(_short_names(view))}", within([*so_far, "…"], 2500))
        return Message(mentions(ping), shown.set_footer(text=footer), [lesser], ping=ping)
    lines.append(f"*{told.closing}*" if told.closing else "")
    outcome = one_paid_duel.as_settled(duel, bout.outcome)
    fields = _reckoning(view, outcome, told)
    mark = "🤝" if duel.winner is None else "💀" if told.epitaphs else "🏆"
    shown = embed(f"{mark} {title}", within(lines, 2500), fields, BLOOD, footer)
    if picture:
        shown.set_image(url=f"attachment://{picture.name}")
    ways = _ways_on(view, outcome)
    rows = [ways + lesser] if len(ways) < 2 else [ways, lesser]
    return Message(mentions(ping), shown, rows, [picture] if picture else [], ping)


@illustrates(Kind.RESULT)
def picture(view: DuelView) -> Picture | None:
    duel, bout = view.duel, view.bout
    if bout is None or duel.report or duel.state is DuelState.VOID:
        return None

    def draw(fortunes: Fortunes | None) -> File | None:
        from bot.telling import fortunes_chart  # Pillow is loaded with the first picture

        if fortunes is None:
            return None
        about = fortunes, names(duel.terms), turn_word(duel.terms)
        return File("chances.png", fortunes_chart.draw(*about), fortunes_chart.alt_text(*about))

    return Picture((duel.seed, bout.nonce), draw, (duel.terms, bout.outcome.log))


def _ways_on(view: DuelView, outcome: Outcome) -> list[Button]:
    duel = view.duel
    rematch = Button("Rematch", "rematch", (duel.id,), PRIMARY)
    if duel.practice:
        return [rematch]
    fit = all(fate.status is Status.ACTIVE and not fate.misses for fate in outcome.fates)
    return [
        *[rematch] * (fit and not (duel.settings.rest_days or duel.trial)),
        *(hire_captain(view.warbands[id]) for id in view.leaderless),
        *(
            Button(f"Ransom {fate.hero.name}", "captive-ransom", (hero_id,), PRIMARY)
            for hero_id, fate in zip(duel.heroes, outcome.fates, strict=False)
            if fate.status is Status.CAPTIVE
        ),
    ]


def _reckoning(view: DuelView, outcome: Outcome, told: Tale) -> list[tuple[str, str]]:
    assert view.bout
    duel, who = view.duel, list(map(plain, names(view.duel.terms)))
    living = [
        f"**{who[side]}**{plain(became_of(duel.terms, outcome, side, side in duel.honour))}"
        + _NEXT_STEP.get(outcome.fates[side].status, "")
        for side in range(2 if duel.practice else len(duel.heroes))
        if side not in told.epitaphs
    ]
    if len(duel.heroes) == 1 and 1 in told.epitaphs and not duel.practice:
        living.append(f"{who[1]} has been dead before, and will be at the bar on Tuesday.")
    if duel.practice:
        dead = [f"**{who[side]}** is dead." for side in told.epitaphs]
        return [("Practice: nothing changes", within(["Had it been real:", *dead, *living]))]
    graves = [
        (f"🪦 {who[side]} is dead", headstone(view.heroes[side], words))
        for side, words in told.epitaphs.items()
        if side < len(view.heroes)
    ]
    news = [*living, _title_news(view), *map(plain, view.bout.news), _purse(view, outcome.crowd)]
    return [*graves, ("Afterwards", within(news)), ("The book", _book(view))]


def _title_news(view: DuelView) -> str:
    duel = view.duel
    if not duel.title_bout or duel.winner is None:
        return ""
    if duel.title_from is None:
        news = "is the club's new champion"
    elif duel.title_from == duel.heroes[duel.winner]:
        news = "is still the champion"
    else:
        news = "takes the champion's title"
    return f"🏅 {plain(names(duel.terms)[duel.winner])} {news}."


def _purse(view: DuelView, crowd: int) -> str:
    duel, pot = view.duel, split_pot(view.duel.stake)
    if duel.winner is None:
        return "A draw: both stakes go back." if duel.stake else ""
    if not pot.prize + crowd or duel.winner >= len(duel.warbands):
        return ""
    takes = (
        f"💰 {plain(view.warbands[duel.warbands[duel.winner]])} takes **{pot.prize + crowd} gc**"
    )
    if not (pot.prize and crowd):
        return f"{takes} from the {'crowd' if crowd else 'pot'}."
    return f"{takes}: {pot.prize} from the pot and {crowd} from the crowd."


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
