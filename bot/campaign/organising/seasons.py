"""Ending a season. Nothing is deleted: the next one starts beside it."""

from dataclasses import replace

from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds
from bot.campaign.organising import warrants
from bot.campaign.tavern import cryer
from bot.store import _club_lists
from bot.store.books import Books
from bot.store.campaigns import save_campaign, seasons
from bot.store.organising import Warrant
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.telling.words import plural


def find(club: Club, season: int) -> int:
    """The campaign that holds this season."""
    for campaign in seasons(club.books.db, club.campaign.place_id):
        if campaign.season == season:
            return campaign.id
    raise Refusal(f"There is no season {season}. This is season {club.campaign.season}.")


def _preview(club: Club) -> tuple[str, ...]:
    still_open = [event.line(club, row) for event in kinds.events() for row in event.open(club)]
    return (
        f"Season {club.campaign.season} is archived, with its final standings posted.",
        "The next season keeps the settings, and each player carries a warband over or founds one.",
        f"{plural(len(still_open), 'open matter')} called off, with stakes refunded and captives"
        " freed. An aftermath whose dice are thrown is finished.",
        *still_open,
    )


def _call_off_what_is_open(club: Club) -> None:
    for event in kinds.events():
        for row in event.open(club):
            event.call_off(club, row, "The season has ended.")


def propose_end(club: Club, reason: str) -> Warrant:
    """The preview of ending the season, with leave to confirm it."""
    return warrants.issue_warrant(club, Kind.SEASON, club.campaign.season, reason, _preview(club))


def end(club: Club, warrant_id: int) -> Post:
    """Close all that is open, archive the season and begin the next."""
    warrant = warrants.use_warrant(club, warrant_id)
    if warrant.preview != _preview(club):
        raise Refusal("Things have changed since that preview. Use /organiser end-season again.")
    _call_off_what_is_open(club)
    _call_off_what_is_open(club)  # closing an aftermath can leave a captive or a claim
    club.books.clear_deadlines()
    season = club.campaign.season
    following = save_campaign(club.books.db, replace(club.campaign, id=0, season=season + 1))
    _club_lists.keep(Books(club.books.db, following), club.catalogue)
    for user_id in club.books.organisers():
        Books(club.books.db, following).note_organiser(user_id, True)
    cryer.keep_time(Club(Books(club.books.db, following), club.visit, club.new_seed))
    club.campaign.ended_at = club.now
    save_campaign(club.books.db, club.campaign)
    club.card(Kind.SEASON, season, club.noticeboard)
    text = f"Season {season} is over, and season {season + 1} begins."
    text += " Carry your warband over, or muster another from /goat."
    return club.decree(text, warrant.reason, steps=[Step("Carry my warband over", "carry-over")])
