"""KEPT FOR COMPATIBILITY: the warbands as rules versions 1 and 2 knew them. See `rules.lists`.

A heading gives a type's key, its name and other names for it. Each row below is a class: rank
(L the leader, H a hero, h a henchman), name, M to Ld, hire fee, starting experience, race, traits.
"""

WARBAND_TABLE = """
# reikland | Reikland Mercenaries | Reikland, Reiklanders
L | Mercenary Captain | 4 4 4 3 3 1 4 1 8 | 60 | 20 | human |
H | Champion | 4 4 3 3 3 1 3 1 7 | 35 | 8 | human |
H | Youngblood | 4 2 2 3 3 1 3 1 6 | 15 | 0 | human |
h | Warrior | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Marksman | 4 3 4 3 3 1 3 1 7 | 25 | 0 | human |
h | Swordsman | 4 4 3 3 3 1 3 1 7 | 35 | 0 | human | Expert Swordsman
# middenheim | Middenheim Mercenaries | Middenheim, Middenheimers
L | Mercenary Captain | 4 4 4 4 3 1 4 1 8 | 60 | 20 | human |
H | Champion | 4 4 3 4 3 1 3 1 7 | 35 | 8 | human |
H | Youngblood | 4 2 2 3 3 1 3 1 6 | 15 | 0 | human |
h | Warrior | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Marksman | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Swordsman | 4 4 3 3 3 1 3 1 7 | 35 | 0 | human | Expert Swordsman
# marienburg | Marienburg Mercenaries | Marienburg, Marienburgers
L | Mercenary Captain | 4 4 4 3 3 1 4 1 8 | 60 | 20 | human |
H | Champion | 4 4 3 3 3 1 3 1 7 | 35 | 8 | human |
H | Youngblood | 4 2 2 3 3 1 3 1 6 | 15 | 0 | human |
h | Warrior | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Marksman | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Swordsman | 4 4 3 3 3 1 3 1 7 | 35 | 0 | human | Expert Swordsman
# possessed | Cult of the Possessed | Possessed, The Possessed
L | Magister | 4 4 4 3 3 1 3 1 8 | 70 | 20 | human | Wizard
H | Possessed | 5 4 0 4 4 2 4 2 7 | 90 | 8 | possessed | Causes Fear, No Weapons, Drugs No Effect
H | Mutant | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Beastman | 4 4 3 3 4 2 3 1 7 | 45 | 0 | gor |
h | Darksoul | 4 2 2 4 3 1 3 1 6 | 35 | 0 | human | Fanatical
h | Brethren | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
# witch_hunters | Witch Hunters | Witchhunters
L | Witch Hunter Captain | 4 4 4 3 3 1 4 1 8 | 60 | 20 | human | Burn the Witch
H | Warrior-Priest | 4 3 3 3 3 1 3 1 8 | 40 | 12 | human | Prayers
H | Witch Hunter | 4 3 3 3 3 1 3 1 7 | 25 | 8 | human | Burn the Witch
h | Zealot | 4 2 2 3 3 1 3 1 7 | 20 | 0 | human |
h | Flagellant | 4 3 3 4 4 1 3 1 10 | 40 | 0 | human | Fanatical, No Missiles, Never Leader
h | Warhound | 6 4 0 4 3 1 4 1 5 | 15 | 0 | - |
# sisters | Sisters of Sigmar | Sisters
L | Sigmarite Matriarch | 4 4 4 3 3 1 4 1 8 | 70 | 20 | human | Prayers
H | Sister Superior | 4 4 3 3 3 1 3 1 7 | 35 | 8 | human |
H | Augur | 4 2 2 3 3 1 3 1 7 | 25 | 0 | human | Blessed Sight
h | Novice | 4 2 2 3 3 1 3 1 6 | 15 | 0 | human |
h | Sigmarite Sister | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
# undead | Undead | The Undead
L | Vampire | 6 4 4 4 4 2 5 2 8 | 110 | 20 | vampire | Causes Fear, Immune to Psychology, Immune to Poison, No Pain, Drugs No Effect
H | Necromancer | 4 3 3 3 3 1 3 1 7 | 35 | 8 | human | Wizard
H | Dreg | 4 2 2 3 3 1 3 1 7 | 20 | 0 | human |
h | Ghoul | 4 2 2 3 4 1 3 2 5 | 40 | 0 | ghoul | Causes Fear, No Weapons
h | Zombie | 4 2 0 3 3 1 1 1 5 | 15 | 0 | - | Causes Fear, Immune to Psychology, Immune to Poison, No Pain, Drugs No Effect, No Weapons
h | Dire Wolf | 9 3 0 4 3 1 2 1 4 | 50 | 0 | - | Causes Fear, Immune to Psychology, Immune to Poison, No Pain, Drugs No Effect, No Weapons
# skaven | Skaven (Clan Eshin) | Skaven, Clan Eshin
L | Assassin Adept | 6 4 4 4 3 1 5 1 7 | 60 | 20 | skaven | Perfect Killer
H | Eshin Sorcerer | 5 3 3 3 3 1 4 1 6 | 45 | 8 | skaven | Wizard
H | Black Skaven | 6 4 3 4 3 1 5 1 6 | 40 | 8 | skaven |
H | Night Runner | 6 2 3 3 3 1 4 1 4 | 20 | 0 | skaven |
h | Verminkin | 5 3 3 3 3 1 4 1 5 | 20 | 0 | skaven |
h | Giant Rat | 6 2 0 3 3 1 4 1 4 | 15 | 0 | - |
h | Rat Ogre | 6 3 3 5 5 3 4 3 4 | 210 | 0 | - | Causes Fear, Stupidity, Large Target, No Weapons
# orcs | Orcs & Goblins | Orcs, Orc Mob, Da Mob
L | Orc Boss | 4 4 4 4 4 1 3 1 8 | 80 | 20 | orc |
H | Orc Shaman | 4 3 3 3 4 1 3 1 7 | 40 | 10 | orc | Wizard
H | Big 'Un | 4 4 3 3 4 1 3 1 7 | 40 | 15 | orc |
h | Orc Boy | 4 3 3 3 4 1 2 1 7 | 25 | 0 | orc |
h | Goblin Warrior | 4 2 3 3 3 1 3 1 5 | 15 | 0 | goblin |
h | Cave Squig | 0 4 0 4 3 1 4 1 5 | 15 | 0 | - |
h | Troll | 6 3 1 5 4 3 1 3 4 | 200 | 0 | - | Causes Fear, Stupidity, Regeneration, Large Target, No Weapons
# dwarfs | Dwarf Treasure Hunters | Dwarfs
L | Dwarf Noble | 3 5 4 3 4 1 2 1 9 | 85 | 20 | dwarf | Hard to Kill, Hard Head, Hates Orcs and Goblins
H | Dwarf Engineer | 3 4 3 3 4 1 2 1 9 | 50 | 10 | dwarf | Hard to Kill, Hard Head, Hates Orcs and Goblins, Expert Weaponsmith
H | Troll Slayer | 3 4 3 3 4 1 2 1 9 | 50 | 8 | dwarf | Hard to Kill, Hard Head, Hates Orcs and Goblins, Immune to Psychology, No Missiles
h | Clansman | 3 4 3 3 4 1 2 1 9 | 40 | 0 | dwarf | Hard to Kill, Hard Head, Hates Orcs and Goblins
h | Thunderer | 3 4 3 3 4 1 2 1 9 | 40 | 0 | dwarf | Hard to Kill, Hard Head, Hates Orcs and Goblins
h | Beardling | 3 3 2 3 4 1 2 1 8 | 25 | 0 | dwarf | Hard to Kill, Hard Head, Hates Orcs and Goblins
# averlanders | Averlanders | Averland, Averland Mercenaries
L | Captain | 4 4 4 3 3 1 4 1 8 | 60 | 20 | human |
H | Sergeant | 4 4 3 3 3 1 3 1 7 | 35 | 8 | human |
H | Bergjaeger | 4 2 4 3 3 1 3 1 7 | 35 | 4 | human | Set Traps
H | Youngblood | 4 2 2 3 3 1 3 1 6 | 15 | 0 | human |
h | Mountainguard | 4 4 3 3 3 1 3 1 7 | 30 | 0 | human |
h | Marksman | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Halfling Scout | 4 2 4 2 2 1 4 1 8 | 20 | 0 | halfling |
# beastmen | Beastmen Raiders | Beastmen
L | Beastman Chieftain | 5 4 3 4 4 1 4 1 7 | 65 | 20 | gor |
H | Beastman Shaman | 5 4 3 3 4 1 3 1 6 | 45 | 11 | gor | Wizard
H | Bestigor | 5 4 3 4 4 1 3 1 7 | 45 | 8 | gor |
H | Centigor | 8 4 3 4 4 1 2 1 7 | 80 | 8 | centigor | Drunken, Trample
h | Ungor | 5 3 3 3 3 1 3 1 6 | 25 | 0 | ungor |
h | Gor | 5 4 3 3 4 1 3 1 6 | 35 | 0 | gor |
h | Warhound of Chaos | 7 4 0 4 3 1 3 1 5 | 15 | 0 | - |
h | Minotaur | 6 4 3 4 4 3 4 3 8 | 200 | 0 | minotaur | Causes Fear, Large Target
# carnival | Carnival of Chaos | Carnival
L | Carnival Master | 4 4 4 3 3 1 3 1 8 | 70 | 20 | human | Wizard
H | Brute | 4 4 0 4 4 1 2 2 7 | 60 | 8 | human | Strongman
H | Tainted One | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Plague Bearer | 4 4 3 4 4 1 4 2 10 | 50 | 0 | - | Cloud of Flies, Immune to Poison, Immune to Psychology, No Weapons, Causes Fear
h | Nurgling | 4 3 0 3 2 1 3 1 10 | 15 | 0 | - | Cloud of Flies, Immune to Poison, Immune to Psychology, No Weapons
h | Brethren | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Plague Cart | 0 0 0 0 8 4 0 0 0 | 120 | 0 | - | Immune to Psychology
# kislevites | Kislevites | Kislev, KIS
L | Druzhina Captain | 4 4 4 3 3 1 4 1 8 | 60 | 20 | human | Inheritance
H | Esaul | 4 4 3 3 3 1 3 1 7 | 35 | 8 | human |
H | Bear Tamer | 4 3 3 4 3 1 3 1 7 | 35 | 8 | human | Bear Handler
H | Youth | 4 2 2 3 3 1 3 1 6 | 15 | 0 | human |
h | Warrior | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Cossack | 4 3 3 3 3 1 3 1 7 | 30 | 0 | human | Hates Chaos
h | Streltsi | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Trained Bear | 6 3 0 5 5 2 2 2 6 | 125 | 0 | - | Causes Fear, Stupidity, Large Target
# ostlanders | Ostlanders | Ostland, Ostland Mercenaries
L | Elder | 4 4 4 3 3 1 4 1 8 | 60 | 20 | human |
H | Blood-Brother | 4 4 3 3 3 1 3 1 7 | 35 | 12 | human |
H | Priest of Taal | 4 2 3 3 3 1 3 1 7 | 45 | 12 | human | Prayers
h | Kin | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Jaeger | 4 3 3 3 3 1 3 1 7 | 25 | 0 | human |
h | Ruffian | 4 2 2 3 3 1 2 1 10 | 25 | 0 | human | Fanatical, No Missiles, Never Leader
h | Ogre | 6 3 2 4 4 3 3 2 7 | 160 | 0 | ogre | Causes Fear, Large Target, Slow Witted
"""
