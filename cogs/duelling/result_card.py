"""How a duel went: the story, and what came of it."""

from bot.campaign.duelling import one_paid_duel
from bot.campaign.duelling.duel_view import DuelView
from bot.store.betting import Bet, PriceBet
from bot.store.duelling import CHALLENGED, SIDES, Duel, DuelState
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
from cogs.duelling import _duel_lines
from rules.duel import Outcome
from rules.fortunes import Fortunes
from rules.injuries import CAPTIVITY_DAYS, Status
from rules.stakes import split_pot

_NEXT_STEP = {
    Status.CAPTIVE: f" The captor has {CAPTIVITY_DAYS} days to decide.",
    Status.PITS: " Fight it at the table, then enter it from /goat.",
}


@draws(Kind.RESULT)
def card(view: DuelView, picture: File | None = None) -> Message:
    """The story so far while it is being told, and then the whole with what came of it."""
    duel = view.duel
    bout = view.bout
    assert bout
    title = plain(headline(duel.terms, bout.outcome))
    footer = _duel_lines.footer(duel)
    if duel.state is DuelState.VOID:
        return Message(
            card=embed(f"Cancelled: {title}", plain(duel.remark), colour=ASH, footer=footer)
        )
    told = tale(duel.terms, bout.outcome, _duel_lines.short_names(duel), Recalled(bout.flavour))
    story = [_marked_up(line) for line in told.story]
    if duel.terms.stances:
        story[0] += _drawn_by_the_judge(duel)
    ping = owners(view.warbands.values())
    lesser = [Button("Every roll", "rolls", (duel.id,))]
    if not duel.report:  # dice from the table have no record
        lesser.append(Button("Record", "duel-record", (duel.id,)))
    if view.beats_left:
        so_far = story[: max(1, (len(story) - 1) // view.beats_left)]
        heroes = " v ".join(_duel_lines.short_names(duel))
        shown = embed(f"⚔️ {heroes}", within([*so_far, "…"], 2500), footer=footer)
        return Message(mentions(ping), shown, [lesser], ping=ping)
    if told.closing:
        story.append(f"*{told.closing}*")
    outcome = one_paid_duel.as_settled(duel, bout.outcome)
    shown = embed(
        f"{_emblem(duel, told)} {title}",
        within(story, 2500),
        _reckoning(view, outcome, told),
        colour=BLOOD,
        footer=footer,
    )
    files = []
    if picture:
        shown.set_image(url=f"attachment://{picture.name}")
        files.append(picture)
    ways = _ways_on(view, outcome)
    rows = [ways + lesser] if len(ways) < 2 else [ways, lesser]
    return Message(mentions(ping), shown, rows, files=files, ping=ping)


def _drawn_by_the_judge(duel: Duel) -> str:
    """Words to follow the stances, if a player picked none."""
    who = _duel_lines.short_names(duel)
    absent = [who[side] for side in range(len(duel.warbands)) if not duel.pick_of(side)]
    return f" The judge picked for {' and '.join(absent)}." if absent else ""


def _marked_up(line: str) -> str:
    """A turn's label is bold. A line with no label is flavour, in italics."""
    label, colon, rest = line.partition(": ")
    return f"**{label}** {rest}" if colon else f"*{line}*"


def _emblem(duel: Duel, told: Tale) -> str:
    if duel.winner is None:
        return "🤝"
    if duel.terms.to_the_yield:  # that headline begins with the loser
        return "🏳️"
    return "💀" if told.epitaphs else "🏆"


@illustrates(Kind.RESULT)
def picture(view: DuelView) -> Picture | None:
    """The chart of each hero's chance, turn by turn, if the duel has one."""
    duel = view.duel
    bout = view.bout
    if bout is None or not duel.has_a_chart or duel.state is DuelState.VOID:
        return None

    def draw(fortunes: Fortunes | None) -> File | None:
        from bot.telling import fortunes_chart  # Pillow is loaded with the first picture

        if fortunes is None:
            return None
        about = fortunes, names(duel.terms), turn_word(duel.terms)
        return File("chances.png", fortunes_chart.draw(*about), fortunes_chart.alt_text(*about))

    return Picture(key=(duel.seed, bout.nonce), draw=draw, duel=(duel.terms, bout.outcome.log))


def _ways_on(view: DuelView, outcome: Outcome) -> list[Button]:
    duel = view.duel
    rematch = Button("Rematch", "rematch", (duel.id,), PRIMARY)
    if duel.practice:
        return [rematch]
    buttons = []
    both_fit = all(fate.status is Status.ACTIVE and not fate.misses for fate in outcome.fates)
    if both_fit and not duel.settings.rest_days and not duel.trial:
        buttons.append(rematch)
    for warband_id in view.leaderless:
        buttons.append(hire_captain(view.warbands[warband_id], view.captain_fees.get(warband_id)))
    for hero_id, fate in zip(duel.heroes, outcome.fates, strict=False):
        if fate.status is Status.CAPTIVE:
            label = f"Ransom {fate.hero.name}"
            buttons.append(Button(label, "captive-ransom", (hero_id,), PRIMARY))
    return buttons


def _reckoning(view: DuelView, outcome: Outcome, told: Tale) -> list[tuple[str, str]]:
    """The card's fields: any grave, what became of the living, and the bets."""
    assert view.bout
    duel = view.duel
    who = _duel_lines.hero_names(duel)
    if duel.practice:
        dead = [f"**{who[side]}** is dead." for side in told.epitaphs]
        living = [_fate_line(duel, outcome, side) for side in SIDES if side not in told.epitaphs]
        return [("Practice: nothing changes", within(["In a real duel:", *dead, *living]))]
    graves = []
    news = []
    for side, hero in enumerate(view.heroes):
        if side in told.epitaphs:
            graves.append((f"🪦 {who[side]} is dead", headstone(hero, told.epitaphs[side])))
        else:
            news.append(_fate_line(duel, outcome, side))
    if duel.b_hero is None and CHALLENGED in told.epitaphs:
        news.append(f"{who[CHALLENGED]} is the house champion, and always comes back.")
    for side, rule in view.injury_rules:
        news.append(
            f"⚠️ {who[side]} has **{plain(rule.name)}**: {plain(rule.text)} If that changes this"
            " injury, an organiser can put it right with `/organiser hero`."
        )
    news += [_title_news(view), *map(plain, view.bout.news), _purse(view, outcome.crowd)]
    return [*graves, ("Afterwards", within(news)), ("Bets", _book(view))]


def _fate_line(duel: Duel, outcome: Outcome, side: int) -> str:
    name = _duel_lines.hero_names(duel)[side]
    fate = plain(became_of(duel.terms, outcome, side, side in duel.honour))
    return f"**{name}**{fate}{_NEXT_STEP.get(outcome.fates[side].status, '')}"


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
    duel = view.duel
    if duel.winner is None:
        return "A draw: both stakes go back." if duel.stake else ""
    prize = split_pot(duel.stake).prize
    house_won = duel.winner == CHALLENGED and duel.b_warband is None
    if house_won or prize + crowd == 0:
        return ""
    winner = view.warbands[duel.warbands[duel.winner]]
    takes = f"💰 {plain(winner)} takes **{prize + crowd} gc**"
    if not prize:
        return f"{takes} from the crowd."
    if not crowd:
        return f"{takes} from the stakes."
    return f"{takes}: {prize} from the stakes and {crowd} from the crowd."


def _book(view: DuelView) -> str:
    """A line for each bet, with the biggest win first."""
    bets: list[Bet | PriceBet] = [*view.bets, *view.price_bets]
    bets.sort(key=_profit, reverse=True)
    return within(f"{plain(view.warbands[bet.warband_id])} {_how_it_ended(bet)}" for bet in bets)


def _profit(bet: Bet | PriceBet) -> int:
    return (bet.paid or 0) - bet.amount


def _how_it_ended(bet: Bet | PriceBet) -> str:
    profit = _profit(bet)
    if profit < 0:
        return f"loses {-profit} gc"
    if profit == 0:
        return f"gets {bet.amount} gc back"
    if isinstance(bet, PriceBet):
        return f"wins {profit} gc at {bet.price / 100:.2f}"
    return f"wins {profit} gc"
