"""A warband at a glance: its gold, its warriors, and the buttons that change them."""

from collections.abc import Sequence

from bot.campaign.roster.warband_view import WarbandView
from bot.campaign.tavern.ledgers import purse_words
from bot.store.records import Kind
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS
from bot.telling.words import counted, plural
from cogs.cards.drawings import draws
from cogs.cards.lists import hire_captain
from cogs.cards.message import (
    BLOOD,
    GOOD,
    HOME,
    PRIMARY,
    STEEL,
    Button,
    Message,
    clip,
    embed,
    pager,
    plain,
    when,
    within,
)
from rules.catalogue import entries
from rules.injuries import Status
from rules.lingering import is_injury
from rules.watch import Standing

_HEROES_A_PAGE = 10
_TRADES = {"Hire": "hire", "Buy": "buy", "Sell": "sell", "Move gear": "move"}


@draws(Kind.WARBAND)
def card(view: WarbandView, page: int = 0) -> Message:
    warband = view.warband
    living = sorted(
        (w for w in (*view.heroes, *view.groups) if not w.status.gone),
        key=lambda w: (w is not view.captain, w.is_group, w.hero.hired_sword),
    )
    flags = [
        (warband.standing is Standing.OUTLAW, "**outlawed**"),
        (warband.standing is Standing.WATCHMEN, "Watchmen"),
        (warband.away, "away"),
        (warband.retired, "retired"),
    ]
    kind = [plain(warband.type), f"rating {view.rating}"]
    lines = [
        " · ".join([*kind, *(words for flag, words in flags if flag)]),
        f"💰 {purse_words(view.purse)}" + (f" · {warband.shards} wyrdstone" * bool(warband.shards)),
        f"Stash: {gear_and_skills(warband.stash, 300)}" if warband.stash else "",
        "📝 /todo has changes to copy to the roster." if view.has_slip else "",
        *(f"⚠️ {plain(warning)}" for warning in view.warnings[:3]),
    ]
    shown = living[page * _HEROES_A_PAGE : (page + 1) * _HEROES_A_PAGE]
    fields = [_hero(view, warrior) for warrior in shown]
    gone = [f"{w} ({w.status})" for w in reversed(view.heroes) if w.status.gone]
    held = [f"{captive} of {owner}" for captive, owner in view.captives]
    fields.append(("⛓️ Captives (see /captive)", clip(plain(", ".join(held)), 300)))
    fields.append(("Gone", clip(plain(", ".join(gone)), 300)))
    paging = pager("warband", warband.id, page, len(living) > (page + 1) * _HEROES_A_PAGE)
    if not warband.retired and not any(w.hero.leader for w in living):
        paging.append(hire_captain(warband))
    footer = f"Its roster lives {'here' if warband.lives_here else 'in a file'}."
    colour = BLOOD if warband.standing is Standing.OUTLAW else STEEL
    shown_card = embed(plain(warband), within(lines), fields, colour, footer)
    return Message(card=shown_card, rows=[paging, *_buttons(view)])


def _buttons(view: WarbandView) -> list[list[Button]]:
    sheet = Button("Sheet", "sheet", (view.warband.id,))
    if not view.editable:
        return [[sheet]]
    trade = [Button(label, action, (), PRIMARY) for label, action in _TRADES.items()]
    undo = [Button("Undo", "undo", (view.undo.id,))] if view.undo else []
    lesser = [Button("Dismiss", "dismiss"), Button("Rename", "rename"), sheet]
    owed = any(w.advances_owed > 0 and not w.status.gone for w in (*view.heroes, *view.groups))
    due = [Button("Advances", "advances", (), GOOD)] * owed
    trade += [Button("Market", "market", (), PRIMARY)] * view.market
    return [[*due, *undo], trade, [*lesser, Button("Other", "roster-more"), HOME]]


def _hero(view: WarbandView, warrior: Warrior) -> tuple[str, str]:
    hero = warrior.hero
    state = [
        (hero.hired_sword, "hired sword"),
        (warrior is view.captain and not hero.leader, "acting captain"),
        (warrior.status is not Status.ACTIVE, STATUS_WORDS[warrior.status].removeprefix("is ")),
        (warrior.captor_id, f"held by {plain(view.captors.get(warrior.captor_id or 0))}"),
        (warrior.misses, f"misses {plural(warrior.misses, 'game')}"),
        (warrior.rest_until > view.now, f"rested {when(warrior.rest_until)}"),
        (warrior.advances_owed > 0, f"{plural(warrior.advances_owed, 'advance')} owed"),
    ]
    facts = " · ".join(f"**{words}**" for flag, words in state if flag)
    items = gear_and_skills(entries(hero, view.warband.type), 250)
    heading = [f"{'👑 ' if hero.leader else ''}{plain(hero.name)}", plain(warrior.what)]
    title = " · ".join(filter(None, [*heading, f"{hero.xp} XP"]))
    return title, within([facts, str(hero.profile), items and f"*{items}*"])


def gear_and_skills(items: Sequence[str], room: int) -> str:
    """Injuries first, and a count of whatever does not fit."""
    texts = counted(sorted(items, key=lambda text: not is_injury(text)))
    shown: list[str] = []
    for text in map(plain, texts):
        room -= len(text) + 2
        if room < 0:
            return ", ".join([*shown, f"and {len(texts) - len(shown)} more"])
        shown.append(text)
    return ", ".join(shown)
