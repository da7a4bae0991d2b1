"""The fixed set of skills and rules that rules versions 1 and 2 knew, kept for compatibility.

Never add to it: a new skill goes in `rules/lists`. A stored duel names its drugs by their `Trait`.
"""

from enum import StrEnum

_SWORD = "sword"
_PISTOL = "pistol"
_BOTH = "sword pistol"
_OUTSIDE = ""  # acts before or after the fight, or not on the fight at all


class Trait(StrEnum):
    """Its name, the duels in which it can count, and other names that rosters give it."""

    counts_in: str
    aliases: tuple[str, ...]

    def __new__(cls, name: str, counts_in: str = _OUTSIDE, *aliases: str) -> "Trait":
        trait = str.__new__(cls, name)
        trait._value_ = name
        trait.counts_in = counts_in
        trait.aliases = aliases
        return trait

    # Skills
    STRIKE_TO_INJURE = "Strike to Injure", _SWORD
    WEB_OF_STEEL = "Web of Steel", _SWORD
    STEP_ASIDE = "Step Aside", _SWORD
    EAGLE_EYES = "Eagle Eyes", _PISTOL
    MIGHTY_BLOW = "Mighty Blow", _SWORD
    RESILIENT = "Resilient", _SWORD
    JUMP_UP = "Jump Up", _SWORD
    DODGE = "Dodge", _PISTOL
    SIGN_OF_SIGMAR = "Sign of Sigmar", _SWORD
    RIGHTEOUS_FURY = "Righteous Fury", _SWORD
    BLACK_HUNGER = "Black Hunger", _SWORD
    MASTER_OF_BLADES = "Master of Blades", _SWORD
    EXTRA_TOUGH = "Extra Tough", _BOTH
    TRUE_GRIT = "True Grit", _BOTH
    THICK_SKULL = "Thick Skull", _SWORD, "'Ard Ead", "'Ard Head"
    MONSTER_SLAYER = "Monster Slayer", _SWORD
    WELL_ARD = "Well 'Ard", _BOTH, "Well Hard"
    EADBASHER = "'Eadbasher", _SWORD, "Headbasher"
    FOUL_ODOUR = "Foul Odour", _SWORD
    SHAGGY_HIDE = "Shaggy Hide", _BOTH
    MANHATER = "Manhater", _SWORD
    CRUSHING_BLOW = "Crushing Blow", _SWORD
    SHIELD_MASTER = "Shield Master", _SWORD

    # Born with, or come by
    HARD_TO_KILL = "Hard to Kill", _BOTH
    NO_PAIN = "No Pain", _SWORD
    IMMUNE_TO_POISON = "Immune to Poison", _SWORD, "Immune to Poisons"
    IMMUNE_TO_PSYCHOLOGY = "Immune to Psychology", _BOTH, "Deathwish"
    FRENZY = "Frenzy", _SWORD, "Frenzied"
    HATRED = "Hatred", _SWORD, "Bitter Enmity", "Hates", "Hate"
    BURN_THE_WITCH = "Burn the Witch", _SWORD
    STUPIDITY = "Stupidity", _BOTH, "Stupid"
    LARGE_TARGET = "Large Target", _PISTOL, "Large"
    BLESSED_SIGHT = "Blessed Sight", _BOTH
    PERFECT_KILLER = "Perfect Killer", _BOTH
    TRAMPLE = "Trample", _SWORD
    DRUNKEN = "Drunken", _BOTH
    HEIRLOOM_LOST = "Heirloom Lost", _BOTH, "Lost Heirloom", "Lost Inheritance"
    FANATICAL = "Fanatical", _BOTH, "Auto-pass Ld", "Auto-pass Leadership", "Crazed"
    NO_WEAPONS = "No Weapons", _SWORD
    NO_MISSILES = "No Missiles", _OUTSIDE
    DRUGS_NO_EFFECT = "Drugs No Effect", _OUTSIDE
    NEVER_LEADER = "Never Leader", _OUTSIDE
    INHERITANCE = "Inheritance", _OUTSIDE
    SLOW_WITTED = "Slow Witted", _OUTSIDE
    CAUSES_FEAR = "Causes Fear", _OUTSIDE, "Fear", "Fearsome", "Horrible Scars", "Hideous"
    IMMUNE_TO_FEAR = "Immune to Fear", _OUTSIDE, "Fearless", "Hardened"
    WIZARD = "Wizard", _OUTSIDE, "Spellcaster", "Magic User"
    ARCANE_LORE = "Arcane Lore", _OUTSIDE
    PRIEST = "Prayers", _OUTSIDE, "Priest", "Prayers of Sigmar"
    ARM_LOST = "Arm Lost", _OUTSIDE, "Severe Arm Wound", "Lost Arm"
    BLIND_EYE = "Blinded in One Eye", _OUTSIDE, "Blind in One Eye", "Blinded"

    SCALY_SKIN = "Scaly Skin", _BOTH, "Scaly Hide"
    BITE = "Bite", _SWORD, "Bite Attack", "Saurus Bite"
    COLD_BLOODED = "Cold Blooded", _BOTH
    REGENERATION = "Regeneration", _BOTH, "Regenerate"
    # For what the rules do not know by name, a hero line can say `Save 5+` or `Extra attack S4`.
    STATED_SAVE = "Save", _BOTH
    EXTRA_ATTACK = "Extra attack", _SWORD

    # Mutations and blessings
    EXTRA_ARM = "Extra Arm", _SWORD
    GREAT_CLAW = "Great Claw", _SWORD
    TENTACLE = "Tentacle", _SWORD
    BLACKBLOOD = "Blackblood", _SWORD
    SPINES = "Spines", _SWORD
    SCORPION_TAIL = "Scorpion Tail", _SWORD
    NURGLES_ROT = "Nurgle's Rot", _SWORD
    CLOUD_OF_FLIES = "Cloud of Flies", _SWORD
    BLOATED_FOULNESS = "Bloated Foulness", _BOTH
    MARK_OF_NURGLE = "Mark of Nurgle", _BOTH

    # Gear and drugs
    LEATHERS = "Toughened leathers", _BOTH, "Leather armour", "Leathers", "Hardened leathers"
    LIGHT_ARMOUR = "Light armour", _BOTH
    HEAVY_ARMOUR = "Heavy armour", _BOTH
    ITHILMAR_ARMOUR = "Ithilmar armour", _BOTH
    GROMRIL_ARMOUR = "Gromril armour", _BOTH
    SHIELD = "Shield", _BOTH
    BUCKLER = "Buckler", _SWORD
    HELMET = "Helmet", _SWORD, "Helm"
    CRIMSON_SHADE = "Crimson Shade", _BOTH
    MAD_CAP = "Mad Cap Mushrooms", _SWORD, "Mad Cap"
    MANDRAKE_ROOT = "Mandrake Root", _BOTH, "Mandrake"


NEW_IN_VERSION_2 = (
    Trait.CRUSHING_BLOW,
    Trait.SHIELD_MASTER,
    Trait.ARCANE_LORE,
    Trait.SCALY_SKIN,
    Trait.BITE,
    Trait.COLD_BLOODED,
    Trait.REGENERATION,
    Trait.STATED_SAVE,
    Trait.EXTRA_ATTACK,
    Trait.EXTRA_ARM,
)
# Apart from the aliases above, which the first rules version reads too.
SPELLINGS_SINCE_VERSION_2 = {
    "Swordmaster": "Master of Blades",
    "Black Orc": "Shaggy Hide",
    "Toughened Hide": "Hard to Kill",
    "Ignore Pain": "No Pain",
    "Grizzled Veteran": "Immune to Psychology",
    "Bestial": "Immune to Psychology",
    "Amputated Arm": "Arm Lost",
    "Cause Fear": "Causes Fear",
    "Broken Leg": "Smashed Leg",
    "Hand weapon": "Club",
    "Free Dagger": "Dagger",
    "Bitter Emity": "Bitter Enmity",
}

DRUGS = (Trait.CRIMSON_SHADE, Trait.MAD_CAP, Trait.MANDRAKE_ROOT)
# Best first: a hero wears one suit.
METAL_ARMOUR = {Trait.GROMRIL_ARMOUR: 4, Trait.ITHILMAR_ARMOUR: 5, Trait.HEAVY_ARMOUR: 5}
LEATHER_ARMOUR = {Trait.LIGHT_ARMOUR: 6, Trait.LEATHERS: 6}

# Known, so not reported as a misspelling, but they need a charge, a crowd or another weapon.
IDLE_SKILLS = """
    Combat Master, Weapons Training, Expert Swordsman, Quick Shot, Pistolier, Weapons Expert,
    Nimble, Trick Shooter, Hunter, Knife-Fighter, Battle Tongue, Sorcery, Streetwise, Haggle,
    Wyrdstone Hunter, Warrior Wizard, Pit Fighter, Strongman, Unstoppable Charge, Leap, Sprint,
    Acrobat, Lightning Reflexes, Scale Sheer Surfaces, Protection of Sigmar, Utter Determination,
    Absolute Faith, Tail Fighting, Wall Runner, Infiltration, Art of Silent Death,
    Resource Hunter, Ferocious Charge, Berserker, Waaagh!, 'Ere We Go!, Da Cunnin' Plan,
    Bull Rush, Taunt, Animal Friendship, Blood Oath, Mutant, Horned One, Bellowing Roar,
    Hard Head, Expert Weaponsmith, Regeneration, Bear Handler, Set Traps,
    Leg Wound, Arm Wound, Smashed Leg, Chest Wound, Old Battle Wound, Nervous Condition,
    Hand Injury, Cannot Run, Addicted to Crimson Shade, Infected with Nurgle's Rot
"""
