"""Step 5: looking for rare items. Buying and hiring are the roster's business."""

from rules.catalogue import entries
from rules.postbattle.band import Band, Member
from rules.postbattle.encounters import JEWELS
from rules.postbattle.player import Thrower
from rules.roster.classes import type_key
from rules.roster.market import Ware

# The stored keys of two throws.
VETERANS = "veterans"
HAGGLE = "haggle"


def rarity_bonus(band: Band, seeker: Member) -> int:
    """What this hero adds to his 2D6 when he looks for a rare item."""
    bonus = 0
    if band.has(seeker, "Streetwise"):
        bonus += 2
    if any(text.startswith(f"{JEWELS} (") for text in seeker.hero.items):
        bonus += 1
    if seeker.hero.leader and band.has(seeker, "Opulent coach"):
        bonus += 3
    if type_key(band.type) == "marienburg":
        bonus += 1
    return bonus


def seek(player: Thrower, band: Band, seeker: Member, ware: Ware) -> tuple[int, int | None]:
    """Look for a rare item. Returns his total, and the price, which is None if he finds none."""
    faces = player.throw(f"rare {seeker.key}", f"{seeker} seeks {ware.name}", 2)
    total = sum(faces) + rarity_bonus(band, seeker)
    if total < ware.rarity:
        return total, None
    price = ware.price
    if ware.dice:
        pips = sum(player.throw(f"price {seeker.key}", f"The price of {ware.name}", ware.dice))
        price += ware.each_pip * pips
    return total, price


def haggles(band: Band, member: Member) -> bool:
    """Whether he has the Haggle skill, or a thing whose entry says that it counts as Haggle."""
    return any("haggle" in text.casefold() for text in entries(member.hero, band.type))


def haggled(player: Thrower, price: int) -> int:
    """The price less 2D6, but at least 1 gc."""
    return max(1, price - sum(player.throw(HAGGLE, "Haggling", 2)))


def veterans(player: Thrower) -> int:
    """The experience that recruits for old groups may bring between them."""
    return sum(player.throw(VETERANS, "Veterans", 2))
