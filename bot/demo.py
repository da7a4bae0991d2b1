"""The real bot and a scratch database, in simcord's browser playground."""

import asyncio
import contextlib
import tempfile
import webbrowser
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.app import TwistedGoat, create_bot
from bot.host import set_up_process, stop_signal
from bot.store import agenda

_TICK = 0.5
_TO_TELL_A_RESULT = 10  # seconds
_CARLAS_HABIT = "Guard"
_ROSTERS = {
    "anna": """Warband: The Crimson Hand // Type: Reikland Mercenaries // Gold: 120
        // Orczy (Mercenary Captain): M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, 23 XP, Leader, Step Aside,
           Sword, Light armour, Helmet, Crimson Shade
        // Mad Pieter (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 8 XP, Mighty Blow, Axe, Shield
        // Gretl (Champion): M4 WS4 BS3 S3 T3 W1 I3 A1 Ld7, 9 XP, Sword, Pistol
        // Little Jost (Youngblood): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld6, 1 XP, Mace
        // The Pikes (3 Warriors): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7, Spear
        // Rooftop Boys (2 Marksmen): M4 WS3 BS4 S3 T3 W1 I3 A1 Ld7, Bow""",
    "bruno": """Warband: Grudge & Sons // Type: Dwarf Treasure Hunters // Gold: 90
        // Borin (Dwarf Noble): M3 WS5 BS4 S3 T4 W1 I2 A1 Ld9, 20 XP, Leader, Dwarf axe,
           Heavy armour, Helmet
        // Snorri (Troll Slayer): M3 WS4 BS3 S3 T4 W1 I2 A1 Ld9, 8 XP, Axe, Axe
        // Old Flint (Dwarf Engineer): M3 WS4 BS3 S3 T4 W1 I2 A1 Ld9, 10 XP, Crossbow
        // The Sons (3 Clansmen): M3 WS4 BS3 S3 T4 W1 I2 A1 Ld9, Hammer""",
    "carla": """Warband: The Pale Court // Type: Undead // Gold: 150
        // Count Radu (Vampire): M6 WS4 BS4 S4 T4 W2 I5 A2 Ld8, 20 XP, Leader, Sword
        // Mother Ash (Necromancer): M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7, 8 XP, Staff
        // Wormwood (Dreg): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld7, 4 XP, Arcane Lore, Tome of Magic
        // The Late Guests (4 Zombies): M4 WS2 BS0 S3 T3 W1 I1 A1 Ld5
        // Gnawers (2 Ghouls): M4 WS2 BS2 S3 T4 W1 I3 A2 Ld5""",
}
_WELCOME = (
    "Welcome to the demo. **Viewing as**, at the top, changes who you are.\n"
    "Type **/goat** as anyone: anna has a battle to finish, bruno has a duel to fight, and dora"
    " has no warband yet.\n"
    "bruno: carla has picked her stance, and she has a habit. **Details** on your duel shows it."
    " Answers appear at the bottom of the channel."
)


async def set_the_scene(env: simcord.Env) -> tuple[Any, list[Any]]:
    """Three warbands, a player without, and a battle that awaits its aftermaths and the Watch."""
    env.backend.bot_user.name = "The Twisted Goat"
    guild = env.create_guild("Mordheim Club")
    tavern = guild.create_text_channel("tavern")
    organisers = guild.create_role("Organisers", permissions=discord.Permissions(manage_guild=True))
    players = anna, bruno, carla = [
        guild.add_member(env.create_user(name), roles=[organisers] if name == "anna" else [])
        for name in _ROSTERS
    ]
    await env.settle()
    for player, roster in zip(players, _ROSTERS.values(), strict=True):
        preview = await player.slash(tavern, "warband import", text=" ".join(roster.split()))
        await player.click(_reply(preview), label="Keep it here")
        await player.click(_reply(preview), label="Save")
    newcomer = guild.add_member(env.create_user("dora"))
    await anna.click(_reply(await anna.slash(tavern, "goat")), label="Use the house rules")
    await anna.slash(tavern, "organiser settings", last_call_seconds=0, reason="practice is quick")
    await _form_habits(guild.create_text_channel("practice-yard"), bruno, carla)
    # Or their results fall due as the page loads, and a refresh then can upset its first request.
    await env.advance_time(_TO_TELL_A_RESULT)
    await bruno.slash(tavern, "challenge", opponent=carla, stake=10, to="the yield")
    duel = _reply(
        await bruno.slash(tavern, "challenge", opponent=carla, hero="Snorri", target="Mother Ash")
    )
    await carla.click(duel, custom_id=_sword(duel))
    await carla.click(duel, label=_CARLAS_HABIT)
    quick = {"window_minutes": 2, "last_call_seconds": 15, "outlawed_at": 5}
    await anna.slash(tavern, "organiser settings", **quick, reason="a demo should be quick")
    crimes = {"ambush": True, "wiped_out": True, "authorities": True}
    report = await carla.slash(tavern, "battle report", opponent=anna, result="won", **crimes)
    await anna.click(_reply(report), label="Confirm")
    await env.bot.get_partial_messageable(tavern.id).send(_WELCOME)
    await env.settle()
    return tavern, [*players, newcomer]


async def _form_habits(yard: Any, bruno: Any, carla: Any) -> None:
    """Practice changes no roster, and leaves each player's stances to be read in Details."""
    for stance in ("Lunge", "Guard", "Lunge"):
        duel = _reply(await bruno.slash(yard, "challenge", opponent=carla, practice=True))
        await carla.click(duel, custom_id=_sword(duel))
        await carla.click(duel, label=_CARLAS_HABIT)
        await bruno.click(duel, label=stance)


def _sword(card: Any) -> str:
    """The button's id, since its label gains the odds a moment later."""
    return str(card.components[0]["components"][0]["custom_id"])


def _reply(result: simcord.InteractionResult) -> Any:
    assert result.response
    return result.response


async def _keep_time(env: simcord.Env, bot: TwistedGoat, page: Any, stop: asyncio.Event) -> None:
    """simcord's clock stands still unless it is moved, so move it with the real one."""
    closed = asyncio.create_task(page.wait_closed())
    while not (stop.is_set() or closed.done()):
        await asyncio.sleep(_TICK)
        env.backend.advance_clock(_TICK)
        # simcord does one thing at a time, so keep out of the visitor's way until something is due.
        due = await bot.house.database.run(agenda.next_due)
        if due is not None and due <= env.now().timestamp():
            with contextlib.suppress(simcord.SetupError):  # he is in the middle of a click
                await page.refresh()
    closed.cancel()


async def _serve(port: int | None, open_browser: bool) -> None:
    stop = stop_signal()
    with tempfile.TemporaryDirectory() as scratch:
        bot = create_bot(Path(scratch) / "demo.db")
        bot.links_commands = False  # the demo's page would show those in a card as bare numbers
        async with simcord.run(bot, check_errors=False, settle_timeout=30) as env:
            try:
                tavern, players = await set_the_scene(env)
                async with env.preview(
                    tavern, viewers=players, layout="channel", port=port
                ) as page:
                    print(
                        f"The demo is at {page.url}\nNothing is kept. Ctrl+C ends it.", flush=True
                    )
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, page.url)
                    await _keep_time(env, bot, page, stop)
            finally:
                await bot.close()


def run(port: int | None = None, open_browser: bool = False) -> None:
    """Serve the demo on loopback until it is stopped. Nothing is kept."""
    set_up_process()
    asyncio.run(_serve(port, open_browser))
