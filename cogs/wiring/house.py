"""The parts that every interaction needs, built once."""

from collections import Counter
from pathlib import Path

import discord

from bot.campaign.desk import Desk
from bot.campaign.limits import ACTIONS_A_MINUTE
from bot.store import agenda
from bot.store.database import Database
from cogs.wiring.herald import Herald
from cogs.wiring.painter import Painter
from cogs.wiring.sweeper import Sweeper

_PERMISSIONS = 274878024704  # see, send (in threads too), embed, attach and read history


def invite_link(application_id: int | None) -> str:
    return discord.utils.oauth_url(
        application_id or 0, permissions=discord.Permissions(_PERMISSIONS)
    )


class House:
    """The database, and the helpers that serve, draw, deliver and keep time."""

    def __init__(self, client: discord.Client, path: Path) -> None:
        self.database, self.desk, self.painter = Database(path), Desk(), Painter()
        self.herald = Herald(client, self.database, self.desk, self.painter)
        self.sweeper = Sweeper(self.database, self.desk, self.herald)
        self._minute = 0
        self._actions: Counter[int] = Counter()

    async def open(self) -> None:
        await self.database
        await self.database.run(agenda.recall_couriers)
        self.sweeper.start()

    async def close(self) -> None:
        await self.sweeper.stop()
        self.painter.close()
        await self.database.close()

    def admits(self, user_id: int, now: float) -> bool:
        if int(now // 60) != self._minute:
            self._minute, self._actions = int(now // 60), Counter()
        self._actions[user_id] += 1
        return self._actions[user_id] <= ACTIONS_A_MINUTE
