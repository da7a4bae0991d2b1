"""Step 5: looking for rare items. Buying and hiring are the roster's business."""

from rules.lists import Effect, Goods, Word, goods_of
from rules.postbattle.band import Band, Member
from rules.postbattle.encounters import JEWELS
from rules.postbattle.player import Thrower
from rules.roster.market import Ware

# The stored keys of two throws.
VETERANS = "veterans"
HAGGLE = "haggle"


def _rarity_effects(band: Band, seeker: Member) -> list[Effect]:
    his = [each for each in band.effects(seeker, Word.RARITY) if "warband" not in each.options]
    shared = [each for each in band.shared_effects(Word.RARITY) if "warband" in each.options]
    return his + shared


def _covers(effect: Effect, goods: Goods | None) -> bool:
    names = {gear.name for gear in (goods.gear, goods.make) if gear} if goods else set()
    if effect.items:
        return bool(names.intersection(effect.items))
    return not names.intersection(effect.not_items)


def rarity_bonus(band: Band, seeker: Member, ware: Ware | None = None) -> int:
    """What this hero adds to his 2D6 when he looks for a rare item, or for this one."""
    goods = goods_of(ware.name, band.type, band.catalogue) if ware else None
    bonus = sum(effect.n for effect in _rarity_effects(band, seeker) if _covers(effect, goods))
    if any(text.startswith(f"{JEWELS} (") for text in seeker.hero.items):
        bonus += 1
    if seeker.hero.leader and band.has(seeker, "Opulent coach"):
        bonus += 3
    return bonus


def may_seek(band: Band, hero: Member) -> bool:
    """False for the few with whom nobody will trade."""
    return not band.effects(hero, Word.NO_SEARCH)


def dice_to_seek(band: Band, seeker: Member) -> int:
    """How many dice he throws. The best two count."""
    return 3 if any("3d6" in effect.options for effect in _rarity_effects(band, seeker)) else 2


def seek(player: Thrower, band: Band, seeker: Member, ware: Ware) -> tuple[int, int | None]:
    """Look for a rare item. Returns his total, and the price, which is None if he finds none."""
    what = f"{seeker} seeks {ware.name}"
    faces = player.throw(f"rare {seeker.key}", what, dice_to_seek(band, seeker))
    total = sum(sorted(faces)[-2:]) + rarity_bonus(band, seeker, ware)
    if total < ware.rarity:
        return total, None
    price = ware.price
    if ware.dice:
        pips = sum(player.throw(f"price {seeker.key}", f"The price of {ware.name}", ware.dice))
        price += ware.each_pip * pips
    return total, price


def haggles(band: Band, member: Member) -> bool:
    """Whether he has the Haggle skill, or a thing whose entry says that it counts as Haggle."""
    if any(effect.dice for effect in band.effects(member, Word.PRICE)):
        return True
    return any("haggle" in text.casefold() for text in member.hero.items)


def haggled(player: Thrower, price: int) -> int:
    """The price less 2D6, but at least 1 gc."""
    return max(1, price - sum(player.throw(HAGGLE, "Haggling", 2)))


def veterans(player: Thrower) -> int:
    """The experience that recruits for old groups may bring between them."""
    return sum(player.throw(VETERANS, "Veterans", 2))
