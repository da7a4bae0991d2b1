"""Mustering: one private message of lists, which shows the warband and its gold as they change."""

import asyncio
from dataclasses import replace

from bot.campaign import limits
from bot.campaign.importing import imports
from bot.campaign.importing.previews import Preview
from bot.campaign.roster import mustering
from bot.rosters.reading import read_roster
from bot.rosters.roster import EXAMPLE
from bot.store.importing import Muster
from bot.telling.words import counted
from cogs.cards.forms import Box, Form
from cogs.cards.message import GOLD, GOOD, Button, Menu, Message, embed, plain, within
from cogs.importing import preview_card as import_cards
from cogs.wiring.cog import GoatCog, on
from cogs.wiring.talk import Talk
from rules.catalogue import WarbandType, find_type, total_cost
from rules.hero import Hero, Malformed
from rules.names import plural_of
from rules.roster import classes
from rules.roster.henchmen import LARGEST_GROUP
from rules.roster.rating import size
from rules.roster.recruits import price_of

_ALL, _MORE, _NONE = "all", "more", "none"


async def begin_muster(talk: Talk, name: str, warband_type: str) -> None:
    if find_type(warband_type):
        await talk.say(card(await talk.do(mustering.begin, name, warband_type)))
    else:
        await talk.ask(_paste_form(limits.checked_text(name, "name"), warband_type))


def _paste_form(name: str, warband_type: str) -> Form:
    start = f"Warband: {name}\nType: {warband_type[:64]}\n"
    box = Box("roster", "Add a line for each hero and group", start, EXAMPLE, long=True)
    return Form("Paste your warband", "muster-pasted", (), [box])


def card(seen: Preview) -> Message:
    roster, at, id = seen.roster, seen.draft.muster or Muster(), seen.draft.id
    kind = find_type(roster.type or "")
    assert kind
    gold, models = roster.gold or 0, size(roster.heroes, roster.henchmen)
    lines = [
        f"**{gold} gc left** of {classes.starting_gold(kind.name)} · {models} warriors"
        f" · rating {roster.rating}",
        *(_line(hero, kind) for hero in roster.heroes),
        *(_line(group.model, kind, group.count) for group in roster.henchmen),
        f"⚠️ Overspent: it would begin {-gold} gc in debt." if gold < 0 else "",
        *(f"⚠️ {plain(warning)}" for warning in seen.included.warnings[:3]),
    ]
    buttons = [Button("Save", "import-save", (id, seen.basis, True), GOOD)]
    buttons.append(Button("Names", "muster-names", (id,)))
    if any(group.model.name == at.arming for group in roster.henchmen):
        buttons.append(Button("Remove group", "muster-remove", (id,)))
    buttons += [Button("Paste", "muster-paste", (id,)), Button("Cancel", "import-cancel", (id,))]
    shown = embed(f"📋 {plain(roster.name)}", within(lines, 4000), (), GOLD, kind.name)
    menus = _heroes(seen, kind), _henchmen(id, kind), _arming(seen, at), _gear(id, kind, at)
    ask = "Pick warriors and gear, then **Save**."
    return Message(ask, shown, [*([menu] for menu in menus), buttons])


def _line(model: Hero, kind: WarbandType, count: int = 0) -> str:
    cost = (total_cost(model, kind.name) or 0) * (count or 1)
    gear = ", ".join(counted(model.losing(["Dagger"]).items))  # everyone has the free one
    what = f"{count or ''} {model.unit}".strip()
    named = model.name not in (model.unit, plural_of(model.unit))
    who = f"**{plain(model.name)}** · {what}" if named else f"**{what}**"
    return f"{who} · {cost} gc" + (f" · *{gear}*" if gear else "")


def _heroes(seen: Preview, kind: WarbandType) -> Menu:
    options = {key: f"{u.name} · {u.cost} gc" for key, u in mustering.places(kind).items()}
    options |= {n: f"Hired: {n} · {fee} gc" for n, fee in mustering.swords_for(kind).items()}
    chosen = mustering.filled(kind, seen.roster)
    return Menu("Heroes", "muster-heroes", (seen.draft.id,), options, chosen, len(options))


def _henchmen(draft_id: int, kind: WarbandType) -> Menu:
    options = {
        f"{n}-{count}": f"{count} {plural_of(unit.name) if count > 1 else unit.name}"
        f" · {count * (unit.cost or 0)} gc"
        for n, unit in enumerate(kind.units)
        for count in range(1, min(LARGEST_GROUP, classes.limit_of(unit, kind.name) or 9) + 1)
        if not unit.hero
    }
    return Menu("Add a group of henchmen", "muster-group", (draft_id,), options)


def _arming(seen: Preview, at: Muster) -> Menu:
    heroes = [hero for hero in seen.roster.heroes if not hero.hired_sword]
    names = [each.name for each in (*heroes, *(group.model for group in seen.roster.henchmen))]
    options = {_ALL: "Arming: every hero"} | {f"-{name}": f"Arming: {name}" for name in names}
    chosen = [f"-{at.arming}" if at.arming else _ALL]
    return Menu("Whom to arm", "muster-arming", (seen.draft.id,), options, chosen)


def _gear(draft_id: int, kind: WarbandType, at: Muster) -> Menu:
    shelf = mustering.shelves(kind.name)[at.shelf]
    options = {gear: f"{gear} · {price_of(gear.split(', '))} gc" for gear in shelf}
    options |= {_MORE: "More gear…", _NONE: "Take their gear back"}
    return Menu(f"Gear for {at.arming or 'every hero'}", "muster-gear", (draft_id,), options)


class Mustering(GoatCog):
    @on("muster-heroes")
    async def heroes(self, talk: Talk, draft_id: int) -> None:
        await talk.turn(card(await talk.do(mustering.choose_heroes, draft_id, talk.picked)))

    @on("muster-group")
    async def add_group(self, talk: Talk, draft_id: int) -> None:
        unit, count = map(int, talk.picked[0].split("-"))
        await talk.turn(card(await talk.do(mustering.add_group, draft_id, unit, count)))

    @on("muster-remove")
    async def remove_group(self, talk: Talk, draft_id: int) -> None:
        await talk.turn(card(await talk.do(mustering.remove_group, draft_id)))

    @on("muster-arming")
    async def arming(self, talk: Talk, draft_id: int) -> None:
        name = talk.picked[0].partition("-")[2]
        await talk.turn(card(await talk.do(mustering.arm_next, draft_id, name)))

    @on("muster-gear")
    async def gear(self, talk: Talk, draft_id: int) -> None:
        if (picked := talk.picked[0]) == _MORE:
            await talk.turn(card(await talk.do(mustering.next_shelf, draft_id)))
        else:
            gear = [] if picked == _NONE else picked.split(", ")
            await talk.turn(card(await talk.do(mustering.give, draft_id, gear)))

    @on("muster-names")
    async def ask_names(self, talk: Talk, draft_id: int) -> None:
        roster = (await talk.read(imports.look, draft_id)).roster
        everyone = (*roster.heroes, *(group.model for group in roster.henchmen))
        names = "\n".join(f"{each.name} ({each.unit})" for each in everyone)
        box = Box("names", "A name to a line", names, "Keep them in this order", long=True)
        await talk.ask(Form("Name them", "muster-named", (draft_id,), [box]))

    @on("muster-named")
    async def name_them(self, talk: Talk, draft_id: int) -> None:
        names = talk.answers.text("names")
        await talk.turn(card(await talk.do(mustering.name_them, draft_id, names)))

    @on("muster-paste")
    async def ask_lines(self, talk: Talk, draft_id: int) -> None:
        roster = (await talk.read(imports.look, draft_id)).roster
        await talk.ask(_paste_form(roster.name or "", roster.type or ""))

    @on("muster-pasted")
    async def pasted(self, talk: Talk) -> None:
        try:
            text = talk.answers.text("roster").encode()
            roster = await talk.patiently(asyncio.to_thread(read_roster, text))
        except Malformed as error:
            await talk.say(import_cards.refusal(error))
            return
        if roster.gold is None:
            roster = replace(roster, gold=mustering.gold_left(roster))
        await talk.turn(import_cards.preview(await talk.do(imports.begin, roster, True)))
