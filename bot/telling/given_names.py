"""Names for heroes whose players have not given them one."""

from collections.abc import Iterable

from rules.lists import BUNDLED, Catalogue
from rules.names import unused
from rules.roster.recruits import given_names


def a_name_for(
    race: str,
    warband_type: str,
    taken: Iterable[str],
    catalogue: Catalogue = BUNDLED,
    unit: str = "",
) -> str:
    """One that suits his class, if `unit` gives it, or else his warband and his race."""
    return unused(given_names(unit, warband_type, catalogue, race), taken)
