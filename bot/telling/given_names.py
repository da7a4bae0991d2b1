"""Names for heroes whose players have not given them one."""

from collections.abc import Iterable

from rules.names import unused
from rules.roster.classes import type_key

_NAMES = {
    "skaven": "Skrit Veshk Nikkit Quirrik Thrask Sneev Gnawl Iskit",
    "orc": "Gorbash Mugrot Urgul Snazgrim Dakrag Borzug Grimfang",
    "dwarf": "Dorgan Brokk Hargin Okri Thrandi Morgrim Kettri",
    "gor": "Gharrok Morgax Uthgor Braak Khurrow Vorhoof Skarn",
    "vampire": "Casimir Lucan Radu Vorn",
    "sisters": "Hedwig Irmgard Adelheid Walburga Gertrud Mechthild Brunhild",
    "human": "Albrecht Dieter Lothar Reinhold Gunther Marius Osric Konrad Jost Veit Wendel Kaspar"
    " Eberhard Tilman Ruprecht Anselm",
}


def a_name_for(race: str, warband_type: str, taken: Iterable[str]) -> str:
    names = _NAMES.get(type_key(warband_type)) or _NAMES.get(race) or _NAMES["human"]
    return unused(names.split(), taken)
