"""Picking a new warband's warriors from its list, as a draft that is saved like an import's."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.importing import imports
from bot.campaign.importing.previews import Preview
from bot.campaign.roster import _names, spells, warbands
from bot.campaign.roster._muster_draft import MusterDraft
from bot.campaign.roster.muster_choices import models_of
from bot.rosters.roster import Roster
from bot.store.importing import Draft, Muster
from bot.store.posts import Post
from bot.store.records import Step
from rules.hero import Hero
from rules.lists import Hireling, WarbandList, WarriorClass
from rules.names import key, unused
from rules.roster import founding
from rules.roster.henchmen import Group
from rules.roster.recruits import hired_sword_of, recruit_of

_MOST_GROUPS = 15
_MOST_HIRED_SWORDS = 5


def lists_on_offer(club: Club) -> list[WarbandList]:
    """The club's own first, then the official ones, then the rest by name. None is banned."""
    catalogue = club.catalogue
    allowed = [kind for kind in catalogue.lists() if not catalogue.is_banned(kind.name)]
    own = [kind for kind in allowed if kind in catalogue.own_lists]
    official = [kind for kind in allowed if kind.grade == "official" and kind not in own]
    others = [kind for kind in allowed if kind not in (*own, *official)]
    return [*own, *official, *sorted(others, key=lambda kind: kind.name)]


def half_built(club: Club) -> Draft | None:
    """The muster that the visitor has picked something for and not saved."""
    for draft in club.books.drafts.of(club.visit.user_id):
        has_a_list = draft.roster and club.catalogue.list_named(draft.roster.type or "")
        if has_a_list and draft.muster and not draft.muster.untouched:
            return draft
    return None


def resume(club: Club) -> Preview | None:
    """His half-built muster, at today's prices, if he has one."""
    _need_no_warband(club)
    draft = half_built(club)
    return MusterDraft(club, draft.id).keep() if draft else None


def look(club: Club, draft_id: int) -> Preview:
    """His muster as it stands."""
    MusterDraft(club, draft_id)  # refuses one that is not his, or is finished with
    return imports.look(club, draft_id)


def save(club: Club, draft_id: int, basis: str, included: bool) -> Post | Preview:
    """Save any draft. A muster whose prices have changed since it was shown is shown again."""
    stored, roster = imports.own_draft(club, draft_id)
    if stored.muster and club.catalogue.list_named(roster.type or ""):
        draft = MusterDraft(club, draft_id)
        if draft.choices.gold_left(roster, draft.at.prices) != roster.gold:
            return replace(draft.keep(), overtaken=True)
    return imports.save(club, draft_id, basis, included)


def begin_pasted(club: Club, roster: Roster) -> Preview:
    """A new warband that was typed out. If it gives no gold, it has what its warriors leave."""
    if roster.gold is None:
        value = founding.value(roster.heroes, roster.henchmen, roster.type or "", club.catalogue)
        gold = club.catalogue.starting_gold(roster.type or "")
        if value is not None and value <= gold:
            roster = replace(roster, gold=gold - value)
    return imports.begin(club, roster, lives_here=True)


def _need_no_warband(club: Club) -> None:
    if own := club.my_warband():
        raise Refusal(f"You already lead {own}. To start afresh, use /warband retire first.")


def begin(club: Club, name: str, warband_type: str) -> Preview:
    """With every hero that the list allows, as nearly everyone begins."""
    _need_no_warband(club)
    _need_none_half_built(club)
    name = limits.checked_text(name, "name")
    warbands.need_unused_name(club, name)
    kind = _names.meant(
        club.catalogue.match_list(warband_type),
        warband_type,
        missing="There is no list",
        otherwise="For any other type, use /goat and press Paste a roster.",
    )
    for older in club.books.drafts.of(club.visit.user_id):
        imports.cancel(club, older.id)
    roster = Roster(name, kind.name, gold=0, heroes=(), shards=0, stash=())
    stored = imports.begin(club, roster, lives_here=True).draft
    stored.muster = Muster()
    draft = MusterDraft(club, club.books.drafts.save(stored).id)
    _set_heroes(club, draft, draft.choices.usual_places())
    return draft.keep(untouched=True)


def _need_none_half_built(club: Club) -> None:
    draft = half_built(club)
    if draft and draft.roster:
        raise Refusal(
            f"You are still mustering {draft.roster.name}. Go on with it, or throw it away and"
            " then begin another.",
            steps=[
                Step("Go on", "goat-muster"),
                Step("Throw it away", "import-cancel", (draft.id,)),
            ],
        )


def choose_heroes(club: Club, draft_id: int, chosen: Sequence[str]) -> Preview:
    """`chosen` has places and hired swords' kinds. Those picked before keep names and gear."""
    draft = MusterDraft(club, draft_id)
    _set_heroes(club, draft, chosen)
    return draft.keep()


def _set_heroes(club: Club, draft: MusterDraft, chosen: Sequence[str]) -> None:
    choices = draft.choices
    wanted: list[WarriorClass | Hireling] = [choices.kind.leader] if choices.kind.leader else []
    wanted += [each for place, each in choices.places().items() if place in chosen]
    wanted = wanted or [choices.leader]
    wanted += [each for each in choices.hirelings() if each.name in chosen][:_MOST_HIRED_SWORDS]
    unplaced = list(draft.roster.heroes)
    heroes: list[Hero] = []
    for kind in wanted:
        hired = isinstance(kind, Hireling)
        same = [hero for hero in unplaced if hero.unit == kind.name and hero.hired_sword == hired]
        if same:
            unplaced.remove(same[0])
        hero = same[0] if same else _new_hero(club, draft, kind, heroes)
        heroes.append(replace(hero, leader=not heroes))
    draft.roster = replace(draft.roster, heroes=tuple(heroes))
    if draft.at.arming not in draft.names():
        draft.at = replace(draft.at, arming=heroes[0].name, shelf=0)


def _new_hero(
    club: Club, draft: MusterDraft, kind: WarriorClass | Hireling, before_him: list[Hero]
) -> Hero:
    taken = [*draft.names(), *(hero.name for hero in before_him)]
    name = _names.for_a_recruit(club, kind.name, draft.type, taken)
    if isinstance(kind, Hireling):
        hero = hired_sword_of(kind, name, club.catalogue)
    else:
        hero = recruit_of(kind, name, draft.type, club.catalogue)
    return spells.cast_by_the_judge(club, hero, draft.type, before_him)


def add_hired_sword(club: Club, draft_id: int, kind: str) -> Preview:
    """Add one of this kind, unless the muster has him."""
    draft = MusterDraft(club, draft_id)
    hired = [hero.unit for hero in draft.roster.heroes if hero.hired_sword]
    if len(hired) >= _MOST_HIRED_SWORDS:
        raise Refusal("A muster has no room for more hired swords. You can hire more later.")
    _set_heroes(club, draft, [*draft.choices.filled(draft.roster), *hired, kind])
    return draft.keep()


def add_group(club: Club, draft_id: int, unit_number: int, count: int) -> Preview:
    """Add a group of the class that has this place on the list. Gear then goes to them."""
    draft = MusterDraft(club, draft_id)
    if len(draft.roster.henchmen) >= _MOST_GROUPS:
        raise Refusal("A muster has no room for more groups. Remove one, or hire more later.")
    classes = draft.choices.kind.classes
    if unit_number >= len(classes) or classes[unit_number].hero:
        raise Refusal(
            "The list has changed since that was shown.", steps=[Step("Go on", "goat-muster")]
        )
    his_class = classes[unit_number]
    name = unused([his_class.plural], draft.names())
    group = Group(recruit_of(his_class, name, draft.type, club.catalogue), count)
    draft.roster = replace(draft.roster, henchmen=(*draft.roster.henchmen, group))
    if draft.choices.offers(group.model):
        draft.at = replace(draft.at, arming=name, shelf=0)
    return draft.keep()


def remove_group(club: Club, draft_id: int, name: str | None = None) -> Preview:
    """Remove the group of this name, or else the one that is being armed."""
    draft = MusterDraft(club, draft_id)
    name = draft.at.arming if name is None else name
    left = tuple(group for group in draft.roster.henchmen if group.model.name != name)
    draft.roster = replace(draft.roster, henchmen=left)
    if draft.at.arming == name:
        draft.at = replace(draft.at, arming=draft.roster.heroes[0].name, shelf=0)
    return draft.keep()


def name_them(club: Club, draft_id: int, typed: str) -> Preview:
    """A name to a line, in the roster's order. His class in brackets is only a reminder."""
    draft = MusterDraft(club, draft_id)
    models = models_of(draft.roster)
    lines = [line.strip() for line in typed.splitlines() if line.strip()]
    names = [
        limits.checked_text(line.removesuffix(f"({model.unit})"), "name")
        for line, model in zip(lines, models, strict=False)
    ]
    if len(lines) != len(models) or len(set(map(key, names))) != len(models):
        raise Refusal(f"Give {len(models)} different names, one to a line.")
    renamed = dict(zip(draft.names(), names, strict=True))
    heroes = tuple(replace(hero, name=renamed[hero.name]) for hero in draft.roster.heroes)
    groups = tuple(
        replace(group, model=replace(group.model, name=renamed[group.model.name]))
        for group in draft.roster.henchmen
    )
    draft.roster = replace(draft.roster, heroes=heroes, henchmen=groups)
    draft.at = replace(draft.at, arming=renamed.get(draft.at.arming, ""))
    return draft.keep()
