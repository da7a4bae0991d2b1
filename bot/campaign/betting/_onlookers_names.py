"""The name that an onlooker goes by, and removing it from all that the club has stored."""

import re
from collections.abc import Callable
from dataclasses import replace

from bot.campaign import limits
from bot.campaign.club import Club
from bot.rosters.cells import tidy
from bot.store.books import Books
from bot.store.roster import Warband
from rules.names import key, unused

LONGEST = 32  # as a display name on Discord


def suggested(club: Club) -> str:
    """The visitor's display name, as far as it can be used."""
    return tidy(club.visit.display_name)[:LONGEST].strip()


def free(club: Club, wanted: str, purse: Warband | None = None) -> str:
    """This name, with a number if another onlooker has it."""
    name = limits.checked_text(wanted, "name", LONGEST)
    others = [each.name for each in club.books.warbands.onlookers() if each is not purse]
    return unused([name], others) if key(name) else name


def numbered(books: Books, purse: Warband | None = None) -> str:
    """For one who gives no name, or who has been erased."""
    onlookers = books.warbands.onlookers()
    number = onlookers.index(purse) + 1 if purse else len(onlookers) + 1
    return unused([f"Onlooker {number}"], [each.name for each in onlookers if each is not purse])


def change(books: Books, purse: Warband, name: str) -> None:
    """Rename him, also in every sentence that is stored, so that the old name is kept nowhere."""
    if name == purse.name:
        return
    old = str(purse)
    # An onlooker is written with a mark before his name, which tells him from a hero or a warband.
    # The longest is tried first, since one name may be the start of another.
    written = sorted(map(str, books.warbands.onlookers()), key=len, reverse=True)
    any_onlooker = re.compile("|".join(map(re.escape, written)))
    purse.name = name
    books.warbands.save(purse)

    def renamed(found: re.Match[str]) -> str:
        return str(purse) if found[0] == old else found[0]

    _reword(books, lambda text: any_onlooker.sub(renamed, text))


def _reword(books: Books, reworded: Callable[[str], str]) -> None:
    for line in books.log.all():
        if (text := reworded(line.text)) != line.text:
            line.text = text
            books.log.save(line)
    for post in books.posts.notices():
        if post.notice and (text := reworded(post.notice.text)) != post.notice.text:
            post.notice = replace(post.notice, text=text)
            books.posts.save(post)
    for wager in books.wagers.all():
        wager.remark = reworded(wager.remark)
        books.wagers.save(wager)
    for request in books.requests.all():
        request.remark = reworded(request.remark)
        books.requests.save(request)
    for warrant in books.warrants.all():
        warrant.preview = tuple(map(reworded, warrant.preview))
        books.warrants.save(warrant)


def erase(books: Books, user_id: int) -> None:
    """Give this user's purse, if he took one in this season, a number in place of its name."""
    if purse := books.warbands.purse_of(user_id):
        change(books, purse, numbered(books, purse))
