"""A club's prices read the same however they were pasted."""

import pytest

from rules.lists import BUNDLED, BadList, ClubPrices, read_list, read_prices, write_prices

MEANT = ClubPrices((("Light armour", 10), ("Sword", 8)), ("Crimson Shade", "Mandrake Root"), 550)


@pytest.mark.parametrize(
    "pasted",
    [
        "Light armour: 10 // Sword: 8 // Banned: Crimson Shade, Mandrake Root // Gold: 550",
        "Light armour: 10 Sword: 8 Banned: Crimson Shade, Mandrake Root Starting gold: 550",
        "Banned: Crimson Shade Banned: Mandrake Root Light armour: 10 gc Sword:8gc Gold: 550",
        "Prices: - Light armour: 10 - Sword: 8 - Gold: 550 - Banned: Crimson Shade; Mandrake Root",
        "Light armour 10, Sword 8, Starting gold 550, Banned: Crimson Shade and Mandrake Root",
        "Light armour: 10; Sword: 8; Banned: Crimson Shade, Mandrake Root; Starting gold: 550",
        "**Prices**\r\n1. **Light armor**: 10 gc (was 20)\r\n2. Swords \u2013 8 GC each.\r\n\r\n"
        "Banned:\r\n\u2022 Crimson Shade\r\n\u2022 Mandrake Root\r\nStarting gold\u00a0: 550",
        "| Item | Price |\n|---|---|\n| Light armour | 10 |\n| Sword | 8 |\n| Gold | 550 |\n"
        "## Banned\nCrimson Shade, and Mandrake Root",
        "Light armour costs 10\nSword -> 8\nCrimson Shade is banned.\nBan Mandrake Root\n"
        "Starting gold is 550 gold crowns",
        'Item\tCost\n"Light armour",10\nSword;8\nCrimson Shade\tbanned\nMandrake Root - banned\n'
        "Starting gold\t550",
    ],
)
def test_each_way_of_writing_them_gives_the_same(pasted):
    assert read_prices(pasted) == MEANT


def test_free_things_thousands_and_names_with_and():
    read = read_prices("Dagger: free Starting gold: 1,000 Banned: Ball and chain, Rope & hook")
    assert read == ClubPrices((("Dagger", 0),), ("Ball and chain", "Rope and hook"), 1000)


@pytest.mark.parametrize(
    ("pasted", "line", "cause"),
    [
        ("Sword: 8 // Axe: 4 // Moon cheese: 3", 3, "Moon cheese"),
        ("Sword: 8 Moon cheese: 3 Axe: 4", 1, '"Moon cheese"'),
        ("Sword: 8\nElf bow: 35 + 3D6", 2, "35 + 3D6"),
        ("Sword: 8 for heroes", 1, "8 for heroes"),
        ("Sword: 7.5", 1, "7.5"),
        ("Sword: 7,50", 1, "7,50"),
        ("Sword: -5", 1, "-5"),
        ("Sword: \u22125", 1, "5"),
        ("Sword: 8 Axe", 1, '"Axe" has no price'),
        ("Banned:\nBow\nSword: 8\nAxe", 4, '"Axe" has no price'),
        ("Banned: Moon cheese Sword: 8", 1, "Moon cheese"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_line(pasted, line, cause):
    with pytest.raises(BadList) as refused:
        read_prices(pasted)
    assert refused.value.line == line
    assert cause in refused.value.cause


def test_every_item_and_any_name_of_a_clubs_own_reads_back_as_it_is_written():
    odd = "#1. Pike: long, sharp // new"
    own = BUNDLED.list_named("Reikland").source.replace('"Swordsman"', f'"{odd}"')
    catalogue = BUNDLED.with_list(read_list(own))
    sold = [item.name for item in catalogue.items() if not (item.price and item.price.relative)]
    prices = ClubPrices(tuple((name, 5) for name in (*sold, odd)), (*sold, odd), 0)
    written = write_prices(prices)
    assert read_prices("\n".join(written.splitlines()[: len(sold) + 1]), catalogue).prices == (
        prices.prices
    )
    bans = "\n".join(line for line in written.splitlines() if line.startswith("Banned"))
    assert read_prices(bans, catalogue).banned == prices.banned
