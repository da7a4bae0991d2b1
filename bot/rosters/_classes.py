"""A warrior beside his class: how far his profile is from the one that it starts with."""

from rules.hero import Hero, Profile
from rules.lists import Hireling, WarbandList, WarriorClass
from rules.roster.experience import HENCHMAN_TRACK, HERO_TRACK

Kind = WarriorClass | Hireling


def differences(profile: Profile, start: Profile) -> dict[str, int]:
    """How far each characteristic that differs is above its start."""
    pairs = zip(profile.items(), start.items(), strict=True)
    return {stat: now - was for (stat, now), (_, was) in pairs if now != was}


def advances_since_hired(warrior: Hero, kind: Kind, henchman: bool) -> int:
    """The most advances that his experience can have earned him."""
    track = HENCHMAN_TRACK if henchman or warrior.hired_sword else HERO_TRACK
    return len([step for step in track if kind.xp < step <= warrior.xp])


def class_by_profile(model: Hero, warband_list: WarbandList) -> WarriorClass | None:
    """The henchman's class that is nearest to this profile, if just one is near enough."""
    distances = {}
    for kind in warband_list.classes:
        raised = differences(model.profile, kind.profile)
        can_be_advances = all(by == 1 for by in raised.values()) and "M" not in raised
        earned = advances_since_hired(model, kind, henchman=True)
        if not kind.hero and can_be_advances and len(raised) <= earned:
            distances[kind] = len(raised)
    nearest = [kind for kind, distance in distances.items() if distance == min(distances.values())]
    return nearest[0] if len(nearest) == 1 else None
