"""A warband at a glance: its gold, its warriors, and the buttons that change them."""

from collections.abc import Iterator, Sequence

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
    ways_on,
    when,
    within,
)
from cogs.roster.edit_card import undo_button
from rules.injuries import Status
from rules.lingering import is_injury
from rules.watch import Standing

_HEROES_A_PAGE = 10
_WARNINGS_SHOWN = 3
_QUESTIONS_SHOWN = 2
_TRADES = {"Hire": "hire", "Buy": "buy", "Sell": "sell", "Move gear": "move"}


@draws(Kind.WARBAND)
def card(view: WarbandView, page: int = 0) -> Message:
    """One page of its warriors: the captain, the other heroes, hired swords and then groups."""
    warband = view.warband
    living = sorted(
        (w for w in (*view.heroes, *view.groups) if not w.status.gone),
        key=lambda w: (w is not view.captain, w.is_group, w.hero.hired_sword),
    )
    end = (page + 1) * _HEROES_A_PAGE
    fields = [_hero(view, warrior) for warrior in living[end - _HEROES_A_PAGE : end]]
    gone = [f"{w} {STATUS_WORDS[w.status]}" for w in reversed(view.heroes) if w.status.gone]
    held = [f"{captive} of {owner}" for captive, owner in view.captives]
    fields.append(("⛓️ Captives", clip(plain(", ".join(held)), 300)))
    fields.append(("Gone", clip(plain(", ".join(gone)), 300)))
    paging = pager("warband", warband.id, page, more=len(living) > end)
    if not warband.retired and not any(w.hero.leader for w in living):
        paging.append(hire_captain(warband, view.captain_fee))
    shown = embed(
        plain(warband),
        within(_heading(view)),
        fields,
        colour=BLOOD if warband.standing is Standing.OUTLAW else STEEL,
        footer=f"Its roster is kept {'here in the bot' if warband.lives_here else 'in a file'}.",
    )
    return Message(card=shown, rows=[paging, *_buttons(view)])


def _heading(view: WarbandView) -> list[str]:
    warband = view.warband
    facts = [plain(warband.type), f"rating {view.rating}"]
    if warband.standing is Standing.OUTLAW:
        facts.append("**outlawed**")
    if warband.standing is Standing.WATCHMEN:
        facts.append("Watchmen")
    if warband.away:
        facts.append("away")
    if warband.retired:
        facts.append("retired")
    treasure = f"💰 {purse_words(view.purse)}"
    if warband.shards:
        treasure += f" · {warband.shards} wyrdstone"
    lines = [" · ".join(facts), treasure]
    if warband.stash:
        lines.append(f"Stash: {gear_and_skills(warband.stash, 300)}")
    if view.has_slip:
        lines.append("📝 /todo has changes to copy to the roster.")
    lines += [f"⚠️ {plain(warning)}" for warning in view.warnings[:_WARNINGS_SHOWN]]
    if len(view.warnings) > _WARNINGS_SHOWN:
        lines.append(f"⚠️ …and {len(view.warnings) - _WARNINGS_SHOWN} more")
    return lines


def _buttons(view: WarbandView) -> list[list[Button]]:
    sheet = Button("Sheet", "sheet", (view.warband.id,))
    if not view.editable:
        return [[sheet]]
    first = []
    if any(w.advances_owed > 0 and not w.status.gone for w in (*view.heroes, *view.groups)):
        first.append(Button("Advances", "advances", style=GOOD))
    first += ways_on(view.questions[:_QUESTIONS_SHOWN])
    if view.undo:
        first.append(undo_button(view.undo))
    trade = [Button(label, action, style=PRIMARY) for label, action in _TRADES.items()]
    if view.market:
        trade.append(Button("Market", "market", style=PRIMARY))
    lesser = [Button("Dismiss", "dismiss"), Button("Rename", "rename"), sheet]
    return [first, trade, [*lesser, Button("Other", "roster-more"), HOME]]


def _hero(view: WarbandView, warrior: Warrior) -> tuple[str, str]:
    hero = warrior.hero
    name = f"👑 {plain(hero.name)}" if hero.leader else plain(hero.name)
    what = view.classes.get(warrior.id, warrior.what)
    if warrior.is_group and hero.name == hero.unit:
        name = ""  # its class says it all
    title = " · ".join(filter(None, [name, plain(what), f"{hero.xp} XP"]))
    facts = " · ".join(f"**{words}**" for words in _state(view, warrior))
    items = gear_and_skills(view.entries.get(warrior.id, hero.items), 250)
    return title, within([facts, str(hero.profile), items and f"*{items}*"])


def _state(view: WarbandView, warrior: Warrior) -> Iterator[str]:
    if warrior.hero.hired_sword:
        yield "hired sword"
    if warrior is view.captain and not warrior.hero.leader:
        yield "acting captain"
    if warrior.status is not Status.ACTIVE:
        yield STATUS_WORDS[warrior.status].removeprefix("is ")
    if warrior.captor_id:
        yield f"held by {plain(view.captors.get(warrior.captor_id))}"
    if warrior.misses:
        yield f"misses {plural(warrior.misses, 'game')}"
    if warrior.rest_until > view.now:
        yield f"can duel again {when(warrior.rest_until)}"
    if warrior.advances_owed > 0:
        yield f"{plural(warrior.advances_owed, 'advance')} to take"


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
