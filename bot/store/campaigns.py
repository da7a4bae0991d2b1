"""A campaign, which is one season of one server or chat, and its settings."""

import sqlite3
from dataclasses import dataclass, field

from bot.store.records import Row
from bot.store.rows import layout
from rules.lists import ClubPrices
from rules.terms import Injuries
from rules.watch import OUTLAWED_AT


@dataclass(frozen=True)
class Settings:
    channel_id: int | None = None
    organiser_role_id: int | None = None
    expiry_hours: int = 72
    silence_brings_fear: bool = True
    window_minutes: int = 60
    last_call_seconds: int = 60
    rest_days: int = 0
    largest_stake: int | None = None
    side_bets: bool = True
    injuries: Injuries = Injuries.FULL
    breaches: bool = True
    outlawed_at: int = OUTLAWED_AT
    most_from_the_judge: int = 100
    punters_purse: int = 50
    points_for_a_win: int = 3
    points_for_a_draw: int = 1
    points_for_a_loss: int = 0
    one_paid_duel: bool = False
    way_back: bool = False
    witch_hunters_are_authorities: bool = True
    town_cryer: bool = False
    stances: bool = False
    champions_duty: bool = False
    time_zone: str = "UTC"
    points_for_a_bye: int = 0
    gold_for_a_bye: int = 0


@dataclass
class Campaign(Row):
    place_id: int
    in_server: bool
    channel_id: int
    """Where it was last played, for posts whose own channel is gone."""
    season: int = 1
    settings: Settings = field(default_factory=Settings)
    organiser_id: int | None = None
    """In a private chat only; a server has Manage Server."""
    ended_at: float | None = None
    prices: ClubPrices = field(default_factory=ClubPrices)
    lists_stamp: str = ""
    """A hash of the club's own warband lists. Empty if it has none."""


def _campaigns(db: sqlite3.Connection, where: str, *values: object) -> list[Campaign]:
    shape = layout(Campaign)
    rows = db.execute(f"SELECT {shape.columns} FROM campaigns WHERE {where} ORDER BY id", values)
    return [shape.read(row) for row in rows]


def all_campaigns(db: sqlite3.Connection) -> list[Campaign]:
    """Every season of every server and chat."""
    return _campaigns(db, "1")


def seasons(db: sqlite3.Connection, place_id: int) -> list[Campaign]:
    """A server's or chat's campaigns, the running one last."""
    return _campaigns(db, "place_id = ?", place_id)


def save_campaign(db: sqlite3.Connection, campaign: Campaign) -> Campaign:
    """Insert it or update it. A new one is given its id."""
    shape = layout(Campaign)
    _, *values = shape.write(campaign)
    if campaign.id:
        columns = " = ?, ".join(shape.names[1:])
        db.execute(f"UPDATE campaigns SET {columns} = ? WHERE id = ?", (*values, campaign.id))
    else:
        placeholders = ", ".join("?" for _ in values)
        query = f"INSERT INTO campaigns ({shape.columns}) VALUES (NULL, {placeholders})"
        campaign.id = db.execute(query, values).lastrowid or 0
    return campaign
