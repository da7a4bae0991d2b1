"""Ending a season. Nothing is deleted: the next one starts beside it."""

from dataclasses import replace

from bot.campaign import battles, bounties, captives, offers, organiser, verdicts
from bot.campaign.club import Club, Refusal
from bot.store.books import save_campaign, seasons
from bot.store.records import DuelState, Kind, Post, Stage, Warrant
from bot.telling.aftermath import plural


def find(club: Club, season: int) -> int:
    """The campaign that holds this season."""
    for campaign in seasons(club.books.db, club.campaign.place_id):
        if campaign.season == season:
            return campaign.id
    raise Refusal(f"There is no season {season}. This is season {club.campaign.season}.")


def propose_end(club: Club, reason: str) -> Warrant:
    unconfirmed = len(club.books.battles.open()) + len(club.books.bounties.open())
    preview = (
        f"Season {club.campaign.season} is archived, with its final standings posted.",
        f"{plural(len(club.books.duels.open()), 'open duel')} called off and refunded.",
        f"{plural(unconfirmed, 'unconfirmed report')} dropped.",
        "The next season keeps the settings, and everyone founds a new warband.",
    )
    return organiser.issue_warrant(club, Kind.SEASON, club.campaign.season, reason, preview)


def end(club: Club, warrant_id: int) -> Post:
    warrant = organiser.use_warrant(club, warrant_id)
    for duel in club.books.duels.open():
        offers.close(club, duel, DuelState.CALLED_OFF, "The season has ended.", ())
    for battle in club.books.battles.open():
        battles.move_to(club, battle, Stage.DROPPED)
    for verdict in club.books.verdicts.open():
        verdicts.move_to(club, verdict, Stage.DROPPED)
    for bounty in club.books.bounties.open():
        bounties.move_to(club, bounty, Stage.DROPPED)
    for ransom in club.books.ransoms.open():
        captives.close_ransom(club, ransom, Stage.DROPPED)
    club.books.clear_deadlines()
    season = club.campaign.season
    save_campaign(club.books.db, replace(club.campaign, id=0, season=season + 1))
    club.campaign.ended_at = club.now
    save_campaign(club.books.db, club.campaign)
    club.card(Kind.SEASON, season, club.noticeboard)
    text = f"Season {season} is over, and season {season + 1} begins: /warband create."
    return club.decree(text, warrant.reason)
