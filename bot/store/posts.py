"""The outbox: the cards and notices that a campaign has posted, or still owes."""

from dataclasses import dataclass
from enum import StrEnum

from bot.store.records import Kind, Row, Step
from bot.store.rows import Rows


@dataclass(frozen=True)
class Notice:
    text: str
    ping: tuple[int, ...] = ()
    """Warbands, not users, so that an erased player leaves no id here."""
    organisers: bool = False
    log_id: int | None = None
    """The log line of an organiser's act, which says who he was."""
    leaderless: int | None = None
    """A warband that it offers a new captain to, for as long as that has none."""
    steps: tuple[Step, ...] = ()

    @property
    def is_searched(self) -> bool:
        """Whether a query looks into it, so that it must not be packed."""
        return self.leaderless is not None


class Lifetime(StrEnum):
    """How long a post stays in its channel."""

    FOR_EVER = ""
    BRIEF = "brief"
    """A ping that only points at a card."""
    OVER = "over"
    """Such a ping, once it is answered or stale. To deliver it is to delete its message."""


@dataclass
class Post(Row):
    packed = ("notice",)

    kind: Kind
    ref: int
    channel_id: int
    notice: Notice | None = None
    """None for a card; a notice links to the card that `kind` and `ref` name."""
    message_id: int | None = None
    revision: int = 0
    shown: int = 0
    courier: str = ""
    """The interaction that will deliver it."""
    retry_at: float | None = None
    """When the sweeper takes over. None waits for somebody's next interaction."""
    attempts: int = 0
    told_by: float = 0
    """Until then it shows only the first beats of its story."""
    stale: bool = False
    """Its message is out of date and out of reach, until somebody presses one of its buttons."""
    lifetime: Lifetime = Lifetime.FOR_EVER


class Posts(Rows[Post]):
    table = "posts"
    record = Post

    def standing_pings(self) -> list[Post]:
        """The pings that are yet to be answered or to go stale."""
        return self._select("lifetime = 'brief'", index="pings_standing")

    def pings_about(self, kind: Kind, ref: int) -> list[Post]:
        """Those of `standing_pings` that point at this card."""
        where = "lifetime = 'brief' AND kind = ? AND ref = ?"
        return self._select(where, kind, ref, index="pings_standing")

    def offering_captain(self, warband_id: int) -> list[Post]:
        return self._select(
            "iif(typeof(notice) = 'text', json_extract(notice, '$.leaderless'), NULL) = ?",
            warband_id,
        )

    def notices(self) -> list[Post]:
        """Every post that is a sentence of its own, and not an event's card."""
        return self._select("notice IS NOT NULL")

    def channels_lately(self) -> list[int]:
        query = "SELECT channel_id FROM posts WHERE campaign_id = ? ORDER BY id DESC LIMIT 50"
        return list(dict.fromkeys(id for (id,) in self._db.execute(query, (self._campaign,))))

    def behind(self, message_id: int) -> Post | None:
        """The post of this message, if the message shows an older revision of it."""
        stale = self._select("stale AND message_id = ?", message_id, index="stale_cards")
        owed = self._select("revision != shown AND message_id = ?", message_id, index="posts_owed")
        return next(iter(stale + owed), None)

    def card(self, kind: Kind, ref: int) -> Post | None:
        """The post that is this event's own card, and not a notice about it."""
        found = self._select("kind = ? AND ref = ? AND notice IS NULL", kind, ref, index="cards")
        return found[0] if found else None
