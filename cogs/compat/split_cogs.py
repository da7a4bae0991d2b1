"""Released cogs whose handlers have gone to their own features.

The bot does not load these: it loads only the direct subclasses of `GoatCog`.
"""

from cogs.betting.bet_commands import Bets
from cogs.betting.open_books import OpenBooks
from cogs.captivity.pit_form import PitForm
from cogs.duelling.challenge_form import ChallengeForm
from cogs.games.report_form import ReportForm
from cogs.games.standings_commands import Standings
from cogs.importing.slip_commands import Slips
from cogs.roster.muster_form import MusterForm
from cogs.tavern.history_commands import Histories


class Book(Bets, Standings, Slips, Histories):
    pass


class Deeds(MusterForm, ChallengeForm, ReportForm, OpenBooks, PitForm):
    pass
