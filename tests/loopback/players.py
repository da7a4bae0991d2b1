"""The bot as a real child process, and players who reach it through the loopback Discord."""

import asyncio
import contextlib
import json
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.loopback.server import APP, TOKEN, FakeDiscord, Pending, role

ROOT = Path(__file__).parents[2]
SERVER, GROUP_DM, STRANGE_SERVER = "server", "group DM", "a server that the bot has not joined"


async def launch(
    discord, database, token=TOKEN, module="tests.loopback.child", command=("run",), **env
):
    discord.connected.clear()
    with open(f"{database}.log", "ab") as log:  # noqa: ASYNC230
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, str(discord.port), *command, "--db", str(database)),
            cwd=ROOT,
            env=os.environ | {"DISCORD_TOKEN": token} | env,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )


@contextlib.asynccontextmanager
async def running(discord, database, patience=60, **options):
    bot = await launch(discord, database, **options)
    try:
        await asyncio.wait_for(discord.connected.wait(), patience)
        yield bot
    finally:
        with contextlib.suppress(ProcessLookupError):
            bot.kill()
        await bot.wait()


async def until(condition, seconds=30):
    for _ in range(seconds * 50):
        if found := condition():
            return found
        await asyncio.sleep(0.02)
    raise TimeoutError


def words(message):
    shown = json.dumps([message["content"], message["embeds"]], ensure_ascii=False)
    return re.sub(r"<(/[a-z -]+):\d+>", r"\1", shown)  # a command that can be tapped


def buttons(message):
    parts = (part for row in message["components"] for part in row["components"])
    return {part.get("label") or part["placeholder"]: part["custom_id"] for part in parts}


def logged(database):
    return database.with_suffix(".db.log").read_text()


async def exit_of(bot):
    return await asyncio.wait_for(bot.wait(), 30)


class Channel(int):
    """An option's value."""


class Role(int):
    """An option's value."""


@dataclass
class Player:
    discord: FakeDiscord
    id: int
    place_id: int
    where: str = SERVER
    manager: bool = False
    last: Pending | None = None
    room: int = 1
    roles: tuple = ()

    @property
    def channel_id(self):
        return self.place_id + self.room * (self.where != GROUP_DM)

    @property
    def user(self):
        return {"id": str(self.id), "username": "player", "discriminator": "0", "avatar": None}

    async def use(self, command, /, focused=None, **options):
        """Returns the first answer: a message, which later edits change in place."""
        listed, resolved = [], {"users": {}, "channels": {}, "roles": {}}
        for name, value in options.items():
            kind = {str: 3, int: 4, bool: 5, Player: 6, Channel: 7, Role: 8, bytes: 11}[type(value)]
            if kind == 6:
                resolved["users"][str(value.id)], value = value.user, str(value.id)
            elif kind == 7:
                named = {"id": str(value), "type": 0, "name": "news", "permissions": "0"}
                resolved["channels"][value := str(value)] = named
            elif kind == 11:
                resolved["attachments"], value = self.discord.attach(value), "1"
            elif kind == 8:
                resolved["roles"][str(value)], value = role(value), str(value)
            listed.append({"name": name, "type": kind, "value": value, "focused": name == focused})
        root, *below = command.split()
        listed = [{"name": below[0], "type": 1, "options": listed}] if below else listed
        data = {"id": "1", "name": root, "type": 1, "options": listed, "resolved": resolved}
        return await self._send(4 if focused else 2, data)

    async def press(self, message, label):
        id = next(id for shown, id in buttons(message).items() if shown.startswith(label))
        return await self._send(3, {"custom_id": id, "component_type": 2}, message)

    async def pick(self, message, prompt, index):
        parts = (part for row in message["components"] for part in row["components"])
        menu = next(part for part in parts if part.get("placeholder", "").startswith(prompt))
        picked = {"custom_id": menu["custom_id"], "values": [menu["options"][index]["value"]]}
        return await self._send(3, picked | {"component_type": 3}, message)

    async def fill(self, message, label, **typed):
        """Press a button, and send its form with its lists as they stand."""
        form, fields = await self.press(message, label), []
        for part in (field["component"] for field in form["components"]):
            chosen = [option["value"] for option in part.get("options", ()) if option["default"]]
            said = (
                {"values": chosen}
                if "options" in part
                else {"value": typed.get(part["custom_id"], "")}
            )
            fields.append(
                {
                    "type": 18,
                    "component": {"type": part["type"], "custom_id": part["custom_id"], **said},
                }
            )
        return await self._send(5, {"custom_id": form["custom_id"], "components": fields}, message)

    async def _send(self, kind, data, clicked=None):
        id = next(self.discord.ids)
        owner = {"0": str(self.place_id)} if self.where == SERVER else {"1": str(self.id)}
        payload = {
            "id": str(id),
            "application_id": str(APP),
            "type": kind,
            "token": f"t{id}",
            "version": 1,
            "data": data,
            "attachment_size_limit": 2**23,
            "authorizing_integration_owners": owner,
        }
        if self.where == GROUP_DM:
            channel = {"id": str(self.channel_id), "type": 3, "name": "chat", "recipients": []}
            payload |= {"user": self.user, "channel": channel, "context": 2}
        else:
            member = {
                "user": self.user,
                "roles": list(map(str, self.roles)),
                "flags": 0,
                "permissions": str(32 * self.manager),
            }
            channel = {"id": str(self.channel_id), "type": 0, "name": "tavern", "position": 0}
            payload |= {
                "guild_id": str(self.place_id),
                "member": member,
                "channel": channel,
                "context": 0,
                "app_permissions": str(self.discord.permissions(self.channel_id).value),
            }
        self.last = pending = self.discord.interactions[f"t{id}"] = Pending(
            self.channel_id, clicked
        )
        await self.discord.dispatch(
            "INTERACTION_CREATE", payload | ({"message": clicked} if clicked else {})
        )
        async with asyncio.timeout(20):  # wait_for can swallow a cancellation on Python 3.11
            return await pending.answered
