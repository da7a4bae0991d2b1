"""Warriors as their lists make them, for tests of the roster's rules."""

from dataclasses import replace

from rules.lists import BUNDLED
from rules.roster.henchmen import Group
from rules.roster.recruits import filled_in


class Muster:
    """Collects one warband. Each method returns the warrior that it added."""

    def __init__(self, warband_type, catalogue=BUNDLED):
        self.type = warband_type
        self.catalogue = catalogue
        self.heroes = []
        self.groups = []

    def model(self, unit, *entries, **changes):
        kind = self.catalogue.class_named(unit, self.type)
        return replace(filled_in(kind, unit, entries, self.type, self.catalogue), **changes)

    def hero(self, unit, *entries, **changes):
        self.heroes.append(self.model(unit, *entries, **changes))
        return self.heroes[-1]

    def group(self, count, unit, *entries, **changes):
        self.groups.append(Group(self.model(unit, *entries, **changes), count))
        return self.groups[-1]

    def hired(self, name, *entries):
        kind = self.catalogue.hireling(name)
        self.heroes.append(filled_in(kind, name, entries, self.type, self.catalogue))
        return self.heroes[-1]

    @property
    def whole(self):
        """The arguments of a rule about the whole warband."""
        return self.heroes, self.groups, self.type, self.catalogue
