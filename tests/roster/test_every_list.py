"""Every bundled list can be mustered, can duel and can play an aftermath, through the use cases."""

import pytest

from bot.campaign import audit
from bot.campaign.duelling import challenges, duels
from bot.campaign.importing import imports
from bot.campaign.organising import organiser
from bot.campaign.roster import muster_gear, mustering, shop, warbands, whole
from bot.campaign.roster.muster_choices import Choices, models_of
from bot.store.duelling import DuelState
from rules.lists import BUNDLED, Mutation
from rules.terms import Injuries, Weapon
from tests.bot.campaign.office import ORGANISER
from tests.postbattle.game_night import GameNight

RIVAL = 1


def line_ups(kind):
    """One hero of each class: in one warband or, where they cost too much for that, in two."""
    places = {
        place: each
        for place, each in Choices(kind, BUNDLED).places().items()
        if place.endswith("-0")
    }
    if sum(each.fee for each in places.values()) < kind.gold:
        return [list(places)]
    return [list(places)[:3], list(places)[3:]]


def muster(night, player, kind, places):
    """With as few henchmen as it may. Each buys his cheapest thing, or a mutation if he must."""
    choices = Choices(kind, BUNDLED)
    draft_id = night.do(player, mustering.begin, f"Band {player}", kind.name).draft.id
    night.do(player, mustering.choose_heroes, draft_id, places)
    henchmen = [each for _, each, _ in choices.groups()]
    likeliest = min(henchmen, key=lambda each: (-each.least, not each.equipment, each.fee))
    number = kind.classes.index(likeliest)
    seen = night.do(player, mustering.add_group, draft_id, number, max(1, likeliest.least))
    for model in models_of(seen.roster):
        offers = sorted(choices.offers(model), key=lambda offer: offer.price)
        if any(each.startswith(f"{model.name}: he must") for each in seen.included.warnings):
            offers = [each for each in offers if isinstance(BUNDLED.entry(each.name), Mutation)]
        elif len(model.items) > 2:  # he comes fully armed
            continue
        ticked = [shop.key_of(offer) for offer in offers[:1]]
        key = muster_gear.key_of(model)
        seen = night.do(player, muster_gear.arm, draft_id, key, ticked, 0, False)
    assert seen.included.warnings == [], kind.name
    assert seen.roster.gold == kind.gold - seen.value >= 0, kind.name
    night.do(player, imports.save, draft_id, seen.basis, True)
    warriors = night.do(player, lambda club: whole.warriors(club, club.mine().id))
    return [warrior for warrior in warriors if not warrior.is_group]


def duel(night, player, hero):
    number = night.do(player, challenges.challenge, challenges.Challenge(RIVAL, hero=str(hero))).ref
    revision = night.books(lambda books: books.duels.get(number).revision)
    night.do(RIVAL, duels.accept, number, revision, Weapon.SWORD)
    for each in (player, RIVAL):
        night.do(each, duels.ready, number)
    assert night.books(lambda books: books.duels.get(number).state) is DuelState.FOUGHT


@pytest.mark.parametrize("kind", BUNDLED.lists(), ids=lambda kind: kind.key)
def test_it_musters_duels_with_each_hero_and_plays_an_aftermath(kind, tmp_path, monkeypatch):
    night = GameNight(tmp_path / "goat.db", monkeypatch)
    night.do(RIVAL, warbands.found, "Rivals", "Reikland", 100, "Ulf")
    quick = {"injuries": Injuries.NONE, "last_call_seconds": 0}
    night.do(ORGANISER, organiser.configure, quick, "quick", "to keep everyone fit")
    duelled = set()
    for player, places in enumerate(line_ups(kind), 2):
        heroes = muster(night, player, kind, places)
        for hero in heroes:
            duel(night, player, hero)
            duelled.add(hero.hero.unit)
        xp_before = night.warrior(heroes[0].id).hero.xp
        night.battle(winner=player, loser=RIVAL)
        assert night.aftermath(player).result.report.income > 0
        assert night.warrior(heroes[0].id).hero.xp == xp_before + 2
    assert duelled == {each.name for each in kind.classes if each.hero}
    assert audit.check(night.db) == []
    night.db.close()
