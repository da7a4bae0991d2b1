"""The words that rosters use in English, French, Spanish and German, each as its `key`."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from rules.hero import STATS
from rules.names import key

_Value = TypeVar("_Value")


def by_word(synonyms: Mapping[str, str]) -> dict[str, str]:
    """Turn a table of meanings and their words, parted by spaces, into one of words."""
    return {word: meaning for meaning, words in synonyms.items() for word in words.split()}


# A letter can mean two things: W is Wounds in English and Toughness in German.
_ENGLISH = {
    "M": "m move movement mv mov",
    "WS": "ws weaponskill",
    "BS": "bs ballisticskill",
    "S": "s str strength",
    "T": "t tough toughness",
    "W": "w wound wounds",
    "I": "i ini init initiative",
    "A": "a att atk attack attacks",
    "Ld": "ld lead leadership",
}
_FRENCH = {
    "M": "m mvt mouvement",
    "WS": "cc capacitedecombat",
    "BS": "ct capacitedetir",
    "S": "f force",
    "T": "e endurance",
    "W": "pv b pointsdevie",
    "I": "i initiative",
    "A": "a attaques",
    "Ld": "cd commandement",
}
_SPANISH = {
    "M": "m movimiento",
    "WS": "ha habilidaddearmas",
    "BS": "hp habilidaddeproyectiles",
    "S": "f fuerza",
    "T": "r resistencia",
    "W": "h heridas",
    "I": "i iniciativa",
    "A": "a ataques",
    "Ld": "l ld liderazgo",
}
_GERMAN = {
    "M": "b m bewegung",
    "WS": "kg kampfgeschick",
    "BS": "bf ballistischefertigkeit",
    "S": "s starke",
    "T": "w widerstand",
    "W": "lp lebenspunkte",
    "I": "i initiative",
    "A": "a attacken",
    "Ld": "mw moralwert",
}
_LANGUAGES = tuple(map(by_word, (_ENGLISH, _FRENCH, _SPANISH, _GERMAN)))
STAT_WORDS = frozenset(word for language in _LANGUAGES for word in language)
FEWEST_STATS = 5
"""With this many of the nine named, something is meant as a profile."""

WARBAND_WORDS = {
    "name": "warband warbandname bande nombande nomdelabande banda nombredelabanda bandenname"
    " namederbande",
    "type": "warbandtype faction typedebande tipodebanda bandentyp",
    "gold": "gold gc goldcrowns treasury cash or couronnes couronnesdor magot tresor tresorerie"
    " oro coronas coronasdeoro tesoro goldkronen goldleft goldremaining remaininggold",
    "shards": "shards wyrdstone wyrdstones wyrdstoneshards malepierre pierremagique"
    " pierresmagiques piedrabruja warpstein wyrdstein",
    "stash": "stash storedequipment reserve stock almacen lager",
}
WARRIOR_WORDS = {
    "name": "name unitname groupname heroname warriorname nom nombre",
    "unit": "type class unit unittype herotype warriortype classe clase tipo klasse typ",
    "xp": "xp exp experience totalxp totalexperience experiencepoints groupxp groupexperience"
    " currentxp px pointsdexperience experiencia puntosdeexperiencia ep erfahrung"
    " erfahrungspunkte",
    "count": "number qty quantity count models groupsize headcount effectif quantite cantidad"
    " numero anzahl",
    "cost": "cost totalcost price cout prix coste costo precio kosten preis",
    "skills": "skills skill specialrules rules abilities skillsandspells spells prayers injuries"
    " mutations traits skillsandabilities recruitmentbonuses"
    " competences reglesspeciales sorts blessures habilidades reglasespeciales hechizos"
    " fertigkeiten fahigkeiten sonderregeln zauber verletzungen",
    "gear": "equipment gear wargear weapons weapon armour armor items"
    " equipement equipements materiel armes armure armures equipo armas armadura"
    " ausrustung waffen rustung",
    "lists": "skilllists",
}
SECTION_WORDS = {
    "heroes": "heroes heros helden",
    "henchmen": "henchmen henchman henchmengroups henchmangroups hommesdemain secuaces"
    " gefolgsleute handlanger",
    "hiredswords": "hiredswords dramatispersonae francstireurs espadasdealquiler mietlinge",
}

PROFILE_WORDS = (
    *("profile", "stats", "statline", "characteristics"),
    *("profil", "caracteristiques", "perfil", "atributos", "caracteristicas", "werte"),
)
SAVE_WORDS = ("sv", "save", "armoursave", "svg", "sauvegarde", "ts", "rw")
LIKE_XP = re.compile(r"^(?!.*(next|start|max))(.*xp$|e?xp(?!ort|lor|and|ect|ert|ens)|.*experien)")
"""The `key` of a label that is none of the words for experience, but may mean it."""


def stats_named(words: Sequence[str]) -> list[str | None]:
    """The characteristic that each word names, in whichever language explains the most."""
    keys = [key(word[:40]) for word in words]
    readings = ([language.get(word) for word in keys] for language in _LANGUAGES)
    return max(readings, key=lambda stats: len(set(stats).intersection(STATS)))


def stats_from(values: Mapping[str, _Value]) -> dict[str, _Value]:
    """Those of the values that are characteristics, under their usual letters."""
    stats: dict[str, _Value] = {}
    for stat, value in zip(stats_named(list(values)), values.values(), strict=True):
        if stat:
            stats.setdefault(stat, value)
    return stats
