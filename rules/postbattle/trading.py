"""Step 5: looking for rare items. Buying and hiring are the roster's business."""

from rules.catalogue import entries
from rules.postbattle.band import Band, Member
from rules.postbattle.encounters import JEWELS
from rules.postbattle.player import Thrower
from rules.roster.classes import type_key
from rules.roster.market import Ware

VETERANS, HAGGLE = "veterans", "haggle"


def rarity_bonus(band: Band, seeker: Member) -> int:
    jewelled = any(text.startswith(f"{JEWELS} (") for text in seeker.hero.items)
    coach = seeker.hero.leader and band.has(seeker, "Opulent coach")
    streetwise = band.has(seeker, "Streetwise")
    return 2 * streetwise + jewelled + 3 * coach + (type_key(band.type) == "marienburg")


def seek(player: Thrower, band: Band, seeker: Member, ware: Ware) -> tuple[int, int | None]:
    """His total, and the price if he finds it."""
    faces = player.throw(f"rare {seeker.key}", f"{seeker} seeks {ware.name}", 2)
    total = sum(faces) + rarity_bonus(band, seeker)
    if total < ware.rarity:
        return total, None
    pips = (
        player.throw(f"price {seeker.key}", f"The price of {ware.name}", ware.dice)
        if ware.dice
        else ()
    )
    return total, ware.price + ware.each_pip * sum(pips)


def haggles(band: Band, member: Member) -> bool:
    return any("haggle" in text.casefold() for text in entries(member.hero, band.type))


def haggled(player: Thrower, price: int) -> int:
    return max(1, price - sum(player.throw(HAGGLE, "Haggling", 2)))


def veterans(player: Thrower) -> int:
    """The experience that recruits for old groups may bring between them."""
    return sum(player.throw(VETERANS, "Veterans", 2))
