"""Accusations, the Watch's verdicts, and the Watchmen's badge."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign import flavour, gold, limits
from bot.campaign.changes import changing
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement, reliance
from bot.campaign.games import battles
from bot.campaign.roster import whole
from bot.store.games import Battle, Side
from bot.store.outlaws import Verdict
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Stage, Step
from bot.store.roster import Warband
from bot.telling import flavour_lines
from bot.telling.record import dice_for
from rules import RULES_VERSION
from rules.catalogue import bounty_price
from rules.dice import Cup
from rules.watch import Charge, Conduct, Finding, Standing, judge, ways

_BATTLES_IN_MIND = 3
_RECORD_MATTERS_UP_TO = 10  # scenarios; past that, one more or fewer changes no modifier


def charge_against(club: Club, battle: Battle, side: Side) -> Charge:
    earlier, blameless = club.books.sides.record_of(side.warband_id, before=battle.id)
    scenarios = side.earlier_scenarios + earlier + 1
    return Charge(side.conduct, scenarios, blameless, battle.threshold)


def _why_not(club: Club, battle: Battle, accuser: Side, accused: Side) -> str | None:
    warband = club.warband(accused.warband_id)
    if club.now >= battle.due_at:
        return f"Accusations over battle {battle.id} have closed."
    if accuser.standing is Standing.OUTLAW:
        return "An outlaw cannot report to the Watch, who would shoot on sight."
    for verdict in club.books.verdicts.on(battle.id):
        if verdict.accused_id == warband.id and verdict.state is Stage.SETTLED:
            return f"The Watch has judged {warband} for this battle: see verdict {verdict.id}."
        if verdict.accused_id == warband.id and verdict.state.open:
            return f"{warband} rolled at the table. Answer verdict {verdict.id} first."
    return _outlawed_already(warband, accused)


def _outlawed_already(warband: Warband, side: Side) -> str | None:
    if Standing.OUTLAW in (side.standing, warband.standing):
        return f"{warband} is outlawed already, and is not rolled for again."
    return None


def suspects(club: Club, battle_id: int) -> tuple[list[Warband], bool]:
    """Whom this player can accuse, and whether he had only the one opponent."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    others = battles.opponents(club, mine)
    bars = [_why_not(club, battle, mine, side) for side in others]
    if all(bars):
        raise Refusal(" ".join(dict.fromkeys(filter(None, bars))))
    free = [side for side, bar in zip(others, bars, strict=True) if not bar]
    return [club.warband(side.warband_id) for side in free], len(others) == 1


def worth_accusing(club: Club, warband_id: int) -> dict[int, list[Warband]]:
    """By battle: the opponents whom it can still accuse, and who could be outlawed for it."""
    found: dict[int, list[Warband]] = {}
    for side in club.books.sides.fought_by(warband_id, _BATTLES_IN_MIND):
        battle = club.books.battles.get(side.battle_id)
        for other in battles.opponents(club, side) if club.now < battle.due_at else ():
            if (
                not _why_not(club, battle, side, other)
                and ways(charge_against(club, battle, other))[Finding.OUTLAWED]
            ):
                found.setdefault(battle.id, []).append(club.warband(other.warband_id))
    return found


def _open_case(club: Club, battle: Battle, accuser: Side, accused: Side) -> Verdict:
    if accuser is accused:
        raise Refusal("A warband does not accuse itself. Name the other side.")
    if why := _why_not(club, battle, accuser, accused):
        raise Refusal(why)
    charge = charge_against(club, battle, accused)
    verdict = Verdict(battle.id, accused.warband_id, accuser.warband_id, charge)
    return club.books.verdicts.add(verdict)


def accuse(club: Club, battle_id: int, accused_id: int) -> Post:
    battle = battles.confirmed(club, battle_id)
    accused = battles.side_of(club, battle, accused_id)
    verdict = _open_case(club, battle, battles.my_side(club, battle), accused)
    for older in club.books.verdicts.on(battle.id):
        word = club.books.agreements.on(Kind.VERDICT, older.id)
        his = word and word.withdrawn and club.acts_for(word.opener_id)
        if older.accused_id == accused_id and (
            his or agreement.ran_out(club, Kind.VERDICT, older.id)
        ):
            raise Refusal(
                f"Verdict {older.id} said that this was rolled at the table, and nobody rolls"
                " twice.",
                steps=[Step("Enter the roll", "table-roll", (battle.id,))],
            )
    verdict.seed, verdict.nonce = accused.seed, club.visit.nonce
    return _give(club, verdict, dice_for(verdict.seed, verdict.charge, verdict.nonce))


def enter_roll(
    club: Club,
    battle_id: int,
    dice: tuple[int, int],
    accuser_id: int | None,
    accused_id: int | None = None,
) -> Post:
    """The 2D6 thrown at the table: by this player's warband, unless another player is accused."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    others = battles.opponents(club, mine)
    accuser, accused = (
        battles.side_of(club, battle, club.theirs(user_id).id) if user_id else None
        for user_id in (accuser_id, accused_id)
    )
    only = others[0] if len(others) == 1 else None
    if accused not in (None, mine) or accuser is mine:
        accuser, accused = mine, accused or only
    else:
        accuser, accused = accuser or only, mine
    if accuser is None or accused is None:
        raise Refusal("Several warbands fought. Name the accuser or the accused.")
    return enter_roll_between(club, battle_id, dice, accuser.warband_id, accused.warband_id)


def table_cases(club: Club, battle_id: int) -> list[tuple[Warband, Warband]]:
    """Each accuser and accused for whom this player could enter a roll from the table."""
    battle = battles.confirmed(club, battle_id)
    mine = battles.my_side(club, battle)
    pairs = [p for other in battles.opponents(club, mine) for p in ((mine, other), (other, mine))]
    bars = [_why_not(club, battle, *pair) for pair in pairs]
    if all(bars):
        raise Refusal(" ".join(dict.fromkeys(filter(None, bars))))
    return [
        (club.warband(accuser.warband_id), club.warband(accused.warband_id))
        for (accuser, accused), bar in zip(pairs, bars, strict=True)
        if not bar
    ]


def enter_roll_between(
    club: Club, battle_id: int, dice: tuple[int, int], accuser_id: int, accused_id: int
) -> Post:
    battle = battles.confirmed(club, battle_id)
    if not club.acts_for(accuser_id, accused_id):
        raise Refusal("Only the accuser or the accused can enter their roll.")
    accuser, accused = (battles.side_of(club, battle, id) for id in (accuser_id, accused_id))
    verdict = _open_case(club, battle, accuser, accused)
    verdict.dice = dice
    club.log(
        f"{club.mine()} enters a roll of {dice[0]} and {dice[1]} by {club.warband(accused_id)}"
        f" for battle {battle.id}."
    )
    return agreement.propose(club, Kind.VERDICT, verdict.id, club.mine().id)


def amend_roll(club: Club, verdict_id: int, revision: int, dice: tuple[int, int]) -> Post:
    verdict: Verdict = agreement.to_amend(club, Kind.VERDICT, verdict_id, revision)
    if dice == verdict.dice:
        raise Refusal("That changes nothing. If the roll is right, press Confirm.")
    verdict.dice, verdict.revision = dice, verdict.revision + 1
    return agreement.amended(club, Kind.VERDICT, verdict.id, f" to {dice[0]} and {dice[1]}")


def answer_roll(club: Club, verdict_id: int, agree: bool, revision: int | None = None) -> Post:
    verdict: Verdict = agreement.unsettled(club, Kind.VERDICT, verdict_id, revision)
    if agree:
        return agreement.confirm(club, Kind.VERDICT, verdict_id, revision)
    if verdict.state is Stage.REFERRED and club.judges(verdict.accused_id, verdict.accuser_id):
        return rule(club, verdict_id, False, "it was referred to the organisers")
    return agreement.dispute(club, Kind.VERDICT, verdict_id, revision)


def time_is_up(club: Club, verdict_id: int) -> None:
    verdict = club.books.verdicts.get(verdict_id)
    if verdict.state.open:
        agreement.time_is_up(club, Kind.VERDICT, verdict_id)
    elif verdict.badge is Stage.PENDING and not verdict.badge_until:
        _offer_badge(club, verdict)
        move_to(club, verdict, verdict.state)
    elif verdict.badge is Stage.PENDING:
        take_badge_back(club, verdict)


def rule(club: Club, verdict_id: int, uphold: bool, reason: str) -> Post:
    return agreement.decide(club, Kind.VERDICT, verdict_id, uphold, reason)


def why_moot(club: Club, verdict: Verdict) -> str | None:
    accused = battles.side_of(club, club.books.battles.get(verdict.battle_id), verdict.accused_id)
    return _outlawed_already(club.warband(verdict.accused_id), accused)


def give_as_rolled(club: Club, verdict: Verdict) -> Post:
    """With the modifiers that its card showed."""
    card = _give(club, verdict, verdict.dice)
    if is_news(verdict) and not club.acts_for(verdict.accused_id):
        club.nudge(card, f"The Watch has spoken: {verdict.finding}.", [verdict.accused_id])
    return card


def reopen_accusations(club: Club, verdict: Verdict) -> None:
    """A roll that is dropped must not have run out the accuser's time."""
    battle = club.books.battles.get(verdict.battle_id)
    if battle.state is Stage.SETTLED and battle.due_at < club.now + DAY:
        battle.due_at = club.now + DAY
        club.books.set_deadline(Kind.BATTLE, battle.id, battle.due_at)
        battles.move_to(club, battle, battle.state)


def _offer_badge(club: Club, verdict: Verdict) -> None:
    verdict.badge, verdict.badge_until = Stage.PENDING, club.expiry
    club.books.set_deadline(Kind.VERDICT, verdict.id, verdict.badge_until)


def take_badge_back(club: Club, verdict: Verdict) -> None:
    verdict.badge = Stage.VOID
    club.books.clear_deadline(Kind.VERDICT, verdict.id)
    move_to(club, verdict, verdict.state)


def at_risk(club: Club, warband: Warband) -> Battle | None:
    """A battle for which it could still be outlawed."""
    for side in club.books.sides.fought_by(warband.id, limits.MOST_OPEN_REPORTS):
        battle = club.books.battles.get(side.battle_id)
        others = battles.opponents(club, side)
        accusable = any(not _why_not(club, battle, other, side) for other in others)
        if accusable and ways(charge_against(club, battle, side))[Finding.OUTLAWED]:
            return battle
    return None


def move_to(club: Club, verdict: Verdict, state: Stage) -> Post:
    verdict.state = state
    club.books.verdicts.save(verdict)
    if is_news(verdict) or club.books.posts.card(Kind.VERDICT, verdict.id):
        return club.card(Kind.VERDICT, verdict.id, club.noticeboard)
    return club.card(Kind.BATTLE, verdict.battle_id)


def is_news(verdict: Verdict) -> bool:
    """Whether it needs a post of its own. Any other is a line on its battle's card."""
    return verdict.finding in (None, Finding.OUTLAWED) or verdict.badge is not None


def prices(club: Club, warband: Warband) -> tuple[tuple[str, int | None], ...]:
    heroes = [warrior.hero for warrior in whole.warriors(club, warband.id)]
    heroes.sort(key=lambda hero: not hero.leader)
    return tuple((h.name, bounty_price(h, warband.type)) for h in heroes if not h.hired_sword)


def _give(club: Club, verdict: Verdict, faces: Iterable[int]) -> Post:
    cup, accused = Cup(faces), club.warband(verdict.accused_id)
    verdict.finding = judge(cup, verdict.charge)
    verdict.dice, verdict.rules_version = cup.log[0].dice, RULES_VERSION
    lines = flavour_lines.VERDICTS[verdict.finding]
    verdict.flavour = flavour.choose(club, sum(verdict.dice), lambda voice: voice.line(lines))
    if verdict.finding is Finding.OUTLAWED:
        verdict.prices = prices(club, accused)
        with changing(club, accused, verdict.cause):
            accused.standing = Standing.OUTLAW
    elif verdict.finding is Finding.DEPUTISED and accused.standing is Standing.CLEAN:
        _offer_badge(club, verdict)
    club.log(
        f"Verdict {verdict.id}, on {accused} for battle {verdict.battle_id}: {verdict.finding}."
    )
    card = move_to(club, verdict, Stage.SETTLED)
    reliance.on(club, verdict.cause, Cause.of(Kind.BATTLE, verdict.battle_id))
    _note_weighty_battles(club, verdict)
    had = gold.purse(club.books, accused.id).gold
    reckon_income(club, verdict)
    if cut := had - (left := gold.purse(club.books, accused.id).gold):
        owed = f" With that spent already, {accused} owes {-left} gc." if left < 0 else ""
        verdict.remark = f"The Watch takes back {cut} gc of income.{owed}"
        club.books.verdicts.save(verdict)
    return card


def _note_weighty_battles(club: Club, verdict: Verdict) -> None:
    """It relies on each earlier battle without which its modifiers would differ."""
    battle = club.books.battles.get(verdict.battle_id)
    charge = charge_against(club, battle, battles.side_of(club, battle, verdict.accused_id))
    if charge.scenarios > _RECORD_MATTERS_UP_TO:
        return
    earlier = [s for s in club.books.sides.fought_by(verdict.accused_id) if s.battle_id < battle.id]
    for side in earlier:
        blameless = all(other.conduct == Conduct() for other in earlier if other is not side)
        without = replace(charge, scenarios=charge.scenarios - 1, blameless_before=blameless)
        if without.modifiers() != charge.modifiers():
            reliance.on(club, verdict.cause, Cause.of(Kind.BATTLE, side.battle_id))


def weigh_again(club: Club, voided: Side) -> None:
    """With one battle gone, the warband's later verdicts lean harder on those that are left."""
    for side in club.books.sides.since(voided.warband_id, voided.battle_id):
        for verdict in club.books.verdicts.on(side.battle_id):
            if verdict.accused_id == voided.warband_id and verdict.state is Stage.SETTLED:
                _note_weighty_battles(club, verdict)


def reckon_income(club: Club, verdict: Verdict) -> None:
    """Halve the income of its battle and of any reported since; or, if it is void, restore it."""
    outlawed = verdict.state is Stage.SETTLED and verdict.finding is Finding.OUTLAWED
    for side in club.books.sides.since(verdict.accused_id, verdict.battle_id - 1):
        if side.outlawed_by in (None, verdict.id):
            side.outlawed_by = verdict.id if outlawed else None
        if club.books.battles.get(side.battle_id).state.stands:
            battles.pay_income(club, side)


def answer_badge(club: Club, verdict_id: int, accept: bool) -> Post:
    verdict = club.books.verdicts.get(verdict_id)
    warband = club.warband(verdict.accused_id)
    if not club.acts_for(warband.id):
        raise Refusal(f"The badge is offered to {warband}, and only its player can answer.")
    if verdict.badge is not Stage.PENDING or verdict.state is not Stage.SETTLED:
        raise Refusal("That offer is no longer open. Watchmen can leave with /watch resign.")
    club.books.clear_deadline(Kind.VERDICT, verdict.id)
    verdict.badge = Stage.SETTLED if accept else Stage.DROPPED
    if accept:
        with changing(club, warband, verdict.cause):
            warband.standing = Standing.WATCHMEN
    club.log(f"{warband} {'takes' if accept else 'refuses'} the Watchmen's badge.")
    return move_to(club, verdict, Stage.SETTLED)


def resign(club: Club) -> Post:
    warband = club.mine()
    if warband.standing is not Standing.WATCHMEN:
        raise Refusal(f"{warband} has no badge to hand in. /watch record shows how it stands.")
    with changing(club, warband, "a resignation"):
        warband.standing = Standing.CLEAN
    return club.announce(f"{warband} hands in its star, and leaves the Watch.")
