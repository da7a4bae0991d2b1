"""The questions that use cases ask of each table."""

from collections.abc import Iterator

from bot.store import records as r
from bot.store import shorthand
from bot.store.rows import Rows, newest_first
from rules.hero import Hero


class Warbands(Rows[r.Warband]):
    table, record = "warbands", r.Warband

    def playing(self) -> list[r.Warband]:
        return self._select("NOT retired")

    def owned_by(self, user_id: int) -> r.Warband | None:
        found = self._select("owner_id = ? AND NOT retired", user_id)
        return found[0] if found else None

    def onlookers(self) -> list[r.Warband]:
        return self._select("onlooker")

    def purse_of(self, user_id: int) -> r.Warband | None:
        return next(iter(self._select("owner_id = ? AND onlooker", user_id)), None)


class Heroes(Rows[r.Warrior]):
    table, record = "heroes", r.Warrior

    def of(self, warband_id: int) -> list[r.Warrior]:
        """Its heroes and hired swords, living or not."""
        return [warrior for warrior in self.with_henchmen(warband_id) if warrior.count is None]

    def with_henchmen(self, warband_id: int) -> list[r.Warrior]:
        """As `of`, and then its groups."""
        found = self._select("warband_id = ? AND enlisted", warband_id)
        return sorted(found, key=lambda warrior: warrior.count is not None)

    def on_rosters(self) -> Iterator[tuple[int, Hero, int | None]]:
        """Each warrior's warband, sheet and count, without the cost of loading his row."""
        rows = self._db.execute(
            "SELECT warband_id, hero, count FROM heroes WHERE campaign_id = ? AND enlisted"
            " AND status IN ('active', 'captive', 'pits')",
            (self._campaign,),
        )
        sheet = self._layout.reader("hero")
        return ((warband_id, sheet(hero), count) for warband_id, hero, count in rows)

    def held_by(self, captor_id: int) -> list[r.Warrior]:
        return [captive for captive in self.captives() if captive.captor_id == captor_id]

    def captives(self) -> list[r.Warrior]:
        return self._select("status = 'captive'", index="captives")

    def dead(self, since: float = -1) -> list[r.Warrior]:
        """Heroes and hired swords, the latest first."""
        where = "status = 'dead' AND enlisted AND count IS NULL AND died_at > ?"
        return self._select(where, since, order="died_at DESC, id")

    def deadliest(self, count: int) -> list[r.Warrior]:
        return self._select("kills > 0", order=f"kills DESC, id LIMIT {count:d}")

    def names(self) -> list[str]:
        """Every hero's name, without the cost of loading him."""
        query = "SELECT json_extract(hero, '$.name') FROM heroes WHERE campaign_id = ?"
        return [name for (name,) in self._db.execute(query, (self._campaign,))]

    def best(self, count: int) -> list[r.Warrior]:
        order = f"wins DESC, losses, kills DESC, id LIMIT {count:d}"
        return self._select("wins + losses + draws > 0", order=order)


class Changes(Rows[r.Change]):
    table, record = "changes", r.Change
    short = {"cause": lambda change: shorthand.cause(change.cause)}  # noqa: RUF012

    def slip(self, warband_id: int, count: int = -1) -> list[r.Change]:
        order = f"id LIMIT {count:d}"
        return self._select("warband_id = ? AND on_slip", warband_id, order=order, index="slips")

    def caused_by(self, cause: str) -> list[r.Change]:
        return self._select(
            "cause_short = ? AND NOT undone", shorthand.cause(cause), index="changes_by_cause"
        )

    def standing_changed_since(self, change: r.Change) -> bool:
        return any(
            later.id > change.id and "standing" in later.delta.swaps and not later.undone
            for later in self.notable(change.warband_id, None)
        )

    def history(self, warband_id: int, hero_id: int | None) -> list[r.Change]:
        """Every change to a hero, or else to the warband itself, but for the work of voids."""
        if hero_id:
            return self._select(
                "hero_id = ? AND origin != 'void'", hero_id, index="changes_by_hero"
            )
        where = "warband_id = ? AND hero_id IS NULL AND NOT gold AND origin != 'void'"
        return self._select(where, warband_id, index="changes_to_warbands")

    def notable(self, warband_id: int, hero_id: int | None) -> list[r.Change]:
        """The few of `history` that a void, or a question of standing, needs."""
        where = "warband_id = ? AND notable AND hero_id IS ? AND origin != 'void'"
        return self._select(where, warband_id, hero_id, index="notable_changes")

    def last_aftermath(self, warband_id: int, hero_id: int | None, before: int) -> r.Change | None:
        where = (
            "warband_id = ? AND notable AND hero_id IS ? AND NOT gold AND NOT undone"
            " AND event_kind = 'aftermath' AND event_id < ?"
        )
        about = warband_id, hero_id, before
        return next(
            iter(self._select(where, *about, order="id DESC LIMIT 1", index="notable_changes")),
            None,
        )

    def altering(self, hero_id: int) -> list[r.Change]:
        """The standing changes by which events have made him what he is."""
        where = "hero_id = ? AND alters AND NOT undone AND origin = 'event'"
        return self._select(where, hero_id, index="alterations")

    def to_hero(self, hero_id: int, after: int = 0) -> list[r.Change]:
        where = "hero_id = ? AND id > ? AND NOT undone"
        return self._select(where, hero_id, after, index="changes_by_hero")


class Log(Rows[r.LogLine]):
    table, record = "log", r.LogLine

    def last_organiser(self) -> int | None:
        found = self._select("organiser_id IS NOT NULL", order="id DESC LIMIT 1")
        return found[0].organiser_id if found else None


class Duels(Rows[r.Duel]):
    table, record = "duels", r.Duel

    def open(self) -> list[r.Duel]:
        return self._select("open", index="open_duels")

    def of_hero(self, hero_id: int, page: slice) -> list[r.Duel]:
        return self._newest_where_either("a_hero", "b_hero", hero_id, page)

    def pledging(self, hero_id: int) -> r.Duel | None:
        where = "state IN ('betting', 'table') AND NOT practice AND ? IN (a_hero, b_hero)"
        return next(iter(self._select(where, hero_id, index="accepted_duels")), None)

    def trials_of(self, warband_id: int) -> list[r.Duel]:
        return self._select("a_warband = ? AND trial IS NOT NULL", warband_id, index="trials")

    def fought_since(self, at: float, most: int) -> list[r.Duel]:
        """The latest first."""
        where = "state = 'fought' AND NOT practice AND fought_at > ?"
        return self._select(where, at, order=f"fought_at DESC LIMIT {most:d}", index="duels_by_day")

    def title_bouts(self) -> int:
        query = "SELECT max(title_bout) FROM duels WHERE campaign_id = ? AND title_bout > 0"
        return self._db.execute(query, (self._campaign,)).fetchone()[0] or 0

    def last_title_bout(self) -> r.Duel | None:
        where, order = "title_bout > 0 AND state = 'fought'", "title_bout DESC LIMIT 1"
        return next(iter(self._select(where, order=order, index="title_bouts")), None)

    def between(self, one: int, other: int, count: int) -> list[r.Duel]:
        latest = self._db.execute(
            "SELECT id FROM duels INDEXED BY duels_by_rivals WHERE campaign_id = ?1"
            " AND a_warband = ?2 AND b_warband = ?3 AND state = 'fought' AND NOT practice"
            " UNION ALL SELECT id FROM duels INDEXED BY duels_by_rivals WHERE campaign_id = ?1"
            " AND a_warband = ?3 AND b_warband = ?2 AND state = 'fought' AND NOT practice"
            " ORDER BY id DESC LIMIT ?4",
            (self._campaign, one, other, count),
        )
        return [self.get(id) for (id,) in latest.fetchall()]

    def score(self, challenger: int, challenged: int) -> dict[int | None, int]:
        """Duels won by each side, and drawn, with this warband challenging."""
        return dict(
            self._db.execute(
                "SELECT winner, count(*) FROM duels INDEXED BY duels_by_rivals"
                " WHERE campaign_id = ? AND a_warband = ? AND b_warband = ?"
                " AND state = 'fought' AND NOT practice GROUP BY winner",
                (self._campaign, challenger, challenged),
            )
        )


class Bouts(Rows[r.Bout]):
    table, record = "bouts", r.Bout

    def of(self, duel_id: int) -> r.Bout | None:
        return next(iter(self._select("id = ?", duel_id)), None)


class Bets(Rows[r.Bet]):
    table, record = "bets", r.Bet

    def on(self, duel_id: int) -> list[r.Bet]:
        return self._select("duel_id = ?", duel_id, order="+id")

    def open(self) -> list[r.Bet]:
        return self._select("paid IS NULL", index="open_bets")

    def latest(self, warband_id: int, count: int) -> list[r.Bet]:
        order = newest_first(slice(0, count))
        return self._select("warband_id = ? AND paid IS NOT NULL", warband_id, order=order)


class Fears(Rows[r.Fear]):
    table, record = "fears", r.Fear

    def spent_in(self, battle_id: int | None) -> list[r.Fear]:
        return self._select("spent_in IS ? AND NOT lifted", battle_id)

    def from_duel(self, duel_id: int) -> list[r.Fear]:
        return self._select("duel_id = ? AND NOT lifted", duel_id)


class Ransoms(Rows[r.Ransom]):
    table, record = "ransoms", r.Ransom

    def open(self) -> list[r.Ransom]:
        return self._select("state = 'pending'")


class Battles(Rows[r.Battle]):
    table, record = "battles", r.Battle

    def open(self) -> list[r.Battle]:
        return self._select("state IN ('pending', 'referred')", index="battles_by_state")


class Sides(Rows[r.Side]):
    table, record = "sides", r.Side

    def of(self, battle_id: int) -> list[r.Side]:
        return self._select("battle_id = ?", battle_id, order="+id")

    def fought_by(self, warband_id: int, count: int = -1) -> list[r.Side]:
        """Its confirmed battles, the latest first."""
        return self._select(
            "warband_id = ? AND counts", warband_id, order=f"id DESC LIMIT {count:d}"
        )

    def record_of(self, warband_id: int, before: int = 2**62) -> tuple[int, bool]:
        """How many confirmed battles it fought before this one, and whether all were blameless."""
        # All that it has fought, less the few from this one on.
        count, blamed = self._db.execute(
            "SELECT total(played), total(blamed) FROM ("
            " SELECT played, blamed FROM tallies WHERE campaign_id = ?1 AND warband_id = ?2"
            " UNION ALL SELECT -1, -((SELECT max(value) FROM json_each(conduct)) > 0) FROM sides"
            " WHERE campaign_id = ?1 AND battle_id >= ?3 AND +warband_id = ?2 AND counts)",
            (self._campaign, warband_id, before),
        ).fetchone()
        return int(count), not blamed

    def winners(self, one: int, other: int) -> list[int | None]:
        """Who won each confirmed battle in which both fought."""
        rows = self._db.execute(
            "SELECT winner_id FROM sides a INDEXED BY sides_by_warband"
            " CROSS JOIN sides b USING (campaign_id, battle_id)"
            " CROSS JOIN battles ON battles.campaign_id = a.campaign_id AND battles.id = battle_id"
            " WHERE a.campaign_id = ? AND a.warband_id = ? AND a.counts AND b.warband_id = ?",
            (self._campaign, one, other),
        )
        return [winner for (winner,) in rows]

    def results(self) -> dict[int, tuple[int, int, int, int]]:
        """Each warband's confirmed battles: played, won, drawn and lost."""
        query = "SELECT warband_id, played, won, drawn, lost FROM tallies WHERE campaign_id = ?"
        return {row[0]: row[1:] for row in self._db.execute(query, (self._campaign,)) if row[1]}

    def are_tallied(self) -> bool:
        kept, true = (
            set(
                self._db.execute(
                    f"SELECT * FROM {name} WHERE campaign_id = ? AND played", (self._campaign,)
                )
            )
            for name in ("tallies", "tallies_afresh")
        )
        return kept == true

    def since(self, warband_id: int, battle_id: int) -> list[r.Side]:
        return self._select("warband_id = ? AND battle_id > ?", warband_id, battle_id)

    def latest(self, warband_id: int, count: int) -> list[r.Side]:
        return self._select("warband_id = ?", warband_id, order=newest_first(slice(0, count)))


class Verdicts(Rows[r.Verdict]):
    table, record = "verdicts", r.Verdict

    def badges_on_offer(self) -> list[r.Verdict]:
        return self._select("badge = 'pending' AND state = 'settled'", index="badges_on_offer")

    def on(self, battle_id: int) -> list[r.Verdict]:
        return self._select("battle_id = ?", battle_id, index="verdicts_by_battle")

    def open(self) -> list[r.Verdict]:
        return self._select("state IN ('pending', 'referred')", index="verdicts_by_state")


class Bounties(Rows[r.Bounty]):
    table, record = "bounties", r.Bounty

    def on(self, outlaw_id: int) -> list[r.Bounty]:
        return self._select("outlaw_id = ? AND state NOT IN ('dropped', 'void')", outlaw_id)

    def open(self) -> list[r.Bounty]:
        return self._select("state IN ('pending', 'referred')", index="bounties_by_state")


class Drafts(Rows[r.Draft]):
    table, record = "drafts", r.Draft

    def of(self, user_id: int) -> list[r.Draft]:
        return self._select("user_id = ?", user_id)


class Warrants(Rows[r.Warrant]):
    table, record = "warrants", r.Warrant

    def in_force(self, user_id: int, now: float) -> list[r.Warrant]:
        return self._select("user_id = ? AND until > ?", user_id, now, index="warrants_by_user")

    def lapsed(self, user_id: int, now: float) -> r.Warrant | None:
        """A spell of acting for a warband that ran out without his being told."""
        where = "user_id = ? AND until > 0 AND until <= ? AND kind = 'warband' AND NOT end_told"
        return next(iter(self._select(where, user_id, now, index="warrants_by_user")), None)


class Posts(Rows[r.Post]):
    table, record = "posts", r.Post

    def offering_captain(self, warband_id: int) -> list[r.Post]:
        return self._select(
            "iif(typeof(notice) = 'text', json_extract(notice, '$.leaderless'), NULL) = ?",
            warband_id,
        )

    def channels_lately(self) -> list[int]:
        query = "SELECT channel_id FROM posts WHERE campaign_id = ? ORDER BY id DESC LIMIT 50"
        return list(dict.fromkeys(id for (id,) in self._db.execute(query, (self._campaign,))))

    def behind(self, message_id: int) -> r.Post | None:
        stale = self._select("stale AND message_id = ?", message_id, index="stale_cards")
        owed = self._select("revision != shown AND message_id = ?", message_id, index="posts_owed")
        return next(iter(stale + owed), None)

    def card(self, kind: r.Kind, ref: int) -> r.Post | None:
        found = self._select("kind = ? AND ref = ? AND notice IS NULL", kind, ref, index="cards")
        return found[0] if found else None
