"""Help, the rules in brief, the club's settings and the privacy statement."""

from bot.store.campaigns import Settings
from bot.store.roster import Warband
from bot.telling._list_words import price_lines
from cogs.cards.message import BAD, GOLD, HOME, PRIMARY, Button, Message, embed, plain, within
from cogs.organising._setting_cards import every_setting
from cogs.organising._settings import BY_NAME, line
from rules.lists import BUNDLED, Catalogue

_HELP = {
    "Duels": "challenge, odds, duel record",
    "Bets": "bet, wager, bets",
    "Game night": "fixture, battle before, battle report, aftermath, wanted",
    "Your warband": "warband show, warband import, hero edit, todo, ledger",
    "The club": "standings, cryer, rules, lookup, organiser settings, privacy",
}
_FROM_THE_SOURCES = (
    "- Heroes duel. A captain challenges only a captain.\n"
    "- If you accept, you pick the weapon. If you decline, your hero Fears the challenger in the"
    " next battle.\n"
    "- Skills and drugs count. The code of honour forbids magic, extra weapons and metal armour."
    " Shields and helmets count if both players agree.\n"
    "- With pistols, the first wound wins.\n"
    "- Each hero gains 1 XP. The winner gains 1 more if his foe is out of action, or 2 for a kill."
    " A hero who breaks the code gains none.\n"
    "- The judge (this bot) keeps 10% of the stakes. The winner also gets D6 x 6 gc from the"
    " crowd.\n"
    "- If you are reported to the Watch, roll 2D6. On 2 or less you are outlawed. On 12 or more"
    " you are offered a Watchman's badge."
)
_RULINGS = (
    "- The duellists roll for who has the first turn.\n"
    "- A kill means that the Serious Injury roll is Dead.\n"
    "- Light armour counts as leather, so it is allowed.\n"
    "- Both kinds of pistol fire at long range.\n"
    "- The challenged player may lower the stake.\n"
    "- A hero may break the code only if the other player agrees.\n"
    "- A duel is not a game, so it does not count as a missed game.\n"
    "- A captive goes free after 14 days.\n"
    "- The Watch judges a warband as it was when the battle was reported."
)
_HOUSE_RULES = (
    "- The judge keeps 10% of a pool or a wager, and his prices earn him about the same.\n"
    "- In a duel to the yield nobody is hurt, each hero gains 1 XP, and the crowd pays nothing.\n"
    "- A practice duel changes nothing.\n"
    "- The champion's title passes to whoever beats its holder."
)


def settings(chosen: Settings) -> Message:
    """The card of every setting."""
    return every_setting(chosen, for_organiser=False)


def help(in_server: bool) -> Message:
    """The card for /help."""
    steps = (
        "**`/goat`** is the only command that you need. It shows what is waiting for you, and has"
        " buttons to muster a warband, challenge, bet and report a game. **The judge** is this"
        " bot: he rolls the dice and holds the bets."
    )
    shortcuts = "\n".join(
        f"**{heading}:** {' '.join(f'`/{name}`' for name in commands.split(', '))}"
        for heading, commands in _HELP.items()
    )
    footer = (
        "Gold is play money. In a group DM, only people who have installed the app see its"
        " commands."
    )
    if not in_server:
        footer += " Here I can post only in the 15 minutes after somebody uses a command or button."
    shown = embed("🐐 The Twisted Goat", steps, [("Shortcuts", shortcuts)], GOLD, footer)
    return Message(card=shown, rows=[[Button("Open /goat", "goat", (), PRIMARY)]])


def rules(chosen: Settings, catalogue: Catalogue = BUNDLED) -> Message:
    """The card for /rules, with the settings, prices and lists in which this club differs."""
    changed = "\n".join(
        line(setting, chosen)
        for name, setting in BY_NAME.items()
        if getattr(chosen, name) != getattr(Settings(), name)
    )
    sections = [
        ("From the sources", _FROM_THE_SOURCES),
        ("This club's settings", changed or "The club has changed none."),
        ("This club's prices", within(map(plain, price_lines(catalogue.club)), 600)),
        ("This club's own lists", within((plain(kind.name) for kind in catalogue.own_lists), 400)),
    ]
    more = "**Rulings** and **House rules** are under **Details**."
    footer = "The sources are Duels in Mordheim, by Steve Gibbs, and Outlaws."
    shown = embed("The rules as the judge plays them", more, sections, GOLD, footer)
    buttons = [Button("Details", "rulings"), Button("Every setting", "club-settings")]
    if catalogue != BUNDLED:
        buttons.append(Button("Prices and lists", "club-lists"))
    return Message(card=shown, rows=[[*buttons, HOME]])


def rulings() -> Message:
    """The page behind Details on /rules."""
    sections = [("Rulings, where the sources are silent", _RULINGS), ("House rules", _HOUSE_RULES)]
    footer = "All the rules are in the bot's manual, in docs/rules.md."
    shown = embed("What the judge adds to the rules", "", sections, GOLD, footer)
    return Message(card=shown, rows=[[HOME]])


def privacy() -> Message:
    """The card for /privacy."""
    stored = (
        "- Your Discord id, if you play, bet or organise here.\n"
        "- The rosters and text that you give me, such as the name that you bet under.\n"
        "- What happens in the campaign."
    )
    erasing = (
        "**Erase my id** removes your id, and any name that you bet under, from every season here."
        " Your warband and its history stay, with no player. The last 14 daily backups still hold"
        " your id and that name."
    )
    where = "I read no chat. All that I store is with the person who runs this bot."
    shown = embed("Privacy", where, [("What I store", stored), ("Erasing it", erasing)])
    return Message(card=shown, rows=[[Button("Erase my id", "erase-ask")]])


def really_erase(own: Warband | None, needs_leave: bool) -> Message:
    """The question before an id is erased, with what its player would lose."""
    text = "Erase your id from every season here?"
    if own:
        text += (
            f" You will no longer lead **{plain(own)}**, and only an organiser can hand it back."
        )
    else:
        text += (
            " An onlooker's purse loses its name too. It keeps a four-digit code made from your id,"
            " so that you cannot take a second purse."
        )
    if needs_leave:
        text += (
            " It is outlawed or in debt, so it keeps a four-digit code made from your id, and you"
            " will need an organiser's permission to found another this season."
        )
    return Message(text, rows=[[Button("Erase it", "erase", (), BAD), HOME]])
