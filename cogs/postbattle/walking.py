"""/aftermath, and the buttons of its pages and summary."""

from discord import app_commands

from bot.campaign.postbattle import aftermath_event, grudges, walking
from bot.campaign.roster import trading
from bot.rosters.entries import split_stash
from bot.rosters.roster import MOST_GOLD, MOST_SHARDS
from bot.telling.record import aftermath_record
from cogs.cards.message import File, Message
from cogs.duelling.duel_commands import HOW_TO_VERIFY
from cogs.options import Number
from cogs.postbattle import dice_forms, grudge_cards, pages, summary
from cogs.roster import shop_card
from cogs.wiring.cog import GoatCog, on, talks
from cogs.wiring.talk import Talk
from rules.postbattle.experience import EXTRA_XP, UNDERDOG
from rules.postbattle.sequence import EXTRA_GOLD, EXTRA_LOOT, EXTRA_SHARDS


class Aftermaths(GoatCog):
    """Each button runs one use case, and draws the page that it leads to."""

    @app_commands.command()
    @talks
    async def aftermath(self, talk: Talk, battle: Number | None = None) -> None:
        """After a battle: injuries, experience, exploration and income, a tap at a time.

        Args:
            battle: The battle's number, if it is not your last one
        """
        await talk.say(pages.page(await talk.do(walking.start, battle)))

    @on("aftermath")
    async def start(self, talk: Talk, battle_id: int) -> None:
        await talk.turn(pages.page(await talk.do(walking.start, battle_id)))

    @on("advances")
    async def advances(self, talk: Talk) -> None:
        await talk.turn(pages.page(await talk.do(walking.start_advances)))

    @on("after-resume")
    async def resume(self, talk: Talk, id: int) -> None:
        await talk.turn(pages.page(await talk.do(walking.look, id)))

    @on("after-pick")
    async def pick(self, talk: Talk, id: int, question: str) -> None:
        await talk.turn(pages.page(await talk.do(walking.answer, id, question, talk.picked)))

    @on("after-next")
    async def next(self, talk: Talk, id: int, stamp: str) -> None:
        await talk.turn(pages.page(await talk.do(walking.turn, id, stamp)))

    @on("after-back")
    async def back(self, talk: Talk, id: int) -> None:
        await talk.turn(pages.page(await talk.do(walking.back, id)))

    @on("after-dice")
    async def switch_dice(self, talk: Talk, id: int, from_the_table: bool) -> None:
        await talk.turn(pages.page(await talk.do(walking.use_table_dice, id, from_the_table)))

    @on("after-throw")
    async def judge_throws(self, talk: Talk, id: int, stamp: str) -> None:
        await talk.turn(pages.page(await talk.do(walking.leave_to_the_judge, id, stamp)))

    @on("after-type")
    async def ask_dice(self, talk: Talk, id: int, stamp: str) -> None:
        await talk.ask(dice_forms.form(await talk.read(walking.dice_page, id, stamp)))

    @on("after-type-set")
    async def type_dice(self, talk: Talk, id: int, stamp: str) -> None:
        walk = await talk.read(walking.dice_page, id, stamp)
        texts = dice_forms.texts(talk.answers, walk.dice)
        await talk.turn(pages.page(await talk.do(walking.type_dice, id, stamp, texts)))

    @on("after-extras")
    async def ask_extras(self, talk: Talk, id: int) -> None:
        await talk.ask(pages.scenario_form(await talk.read(walking.look, id)))

    @on("after-extras-set")
    async def extras(self, talk: Talk, id: int) -> None:
        said = talk.answers
        shards = said.number("shards", MOST_SHARDS)
        gold = said.number("gold", MOST_GOLD)
        told = {
            EXTRA_XP: tuple(said.chosen("xp")),
            EXTRA_SHARDS: (str(shards),) if shards else (),
            EXTRA_GOLD: (str(gold),) if gold else (),
            EXTRA_LOOT: tuple(split_stash(said.text("loot"))),
            UNDERDOG: tuple(said.chosen("underdog")),
        }
        await talk.turn(pages.page(await talk.do(walking.tell, id, told)))

    @on("after-finish")
    async def finish(self, talk: Talk, id: int, stamp: str) -> None:
        done = await talk.do(walking.finish, id, stamp)
        if isinstance(done, walking.Walk):
            await talk.turn(pages.page(done))
        elif done is None:
            await talk.turn("Closed. Your roster stays as you wrote it.")
        else:
            held, quarrels = await talk.read(
                lambda club: (trading.holdings(club), grudges.mine(club, id))
            )
            shop = shop_card.counter("Done.", held)
            await talk.turn(grudge_cards.with_the_gravest(shop, quarrels))

    @on("after-correct")
    async def correct(self, talk: Talk, id: int) -> None:
        await talk.turn(pages.page(await talk.do(walking.correct, id)))

    @on("after-cancel")
    async def cancel_correction(self, talk: Talk, id: int) -> None:
        await talk.do(walking.cancel_correction, id)
        await talk.turn("The aftermath stays as it was.")

    @on("after-rolls")
    async def every_roll(self, talk: Talk, id: int) -> None:
        row = await talk.read(aftermath_event.finished, id)
        later = await talk.read(aftermath_event.later_advances, id)
        await talk.say(summary.every_roll(row, later))

    @on("after-record")
    async def download(self, talk: Talk, id: int) -> None:
        row = await talk.read(aftermath_event.finished, id)
        assert row.result
        data = aftermath_record(row.throws, row.seed, row.result.rules_version)
        await talk.say(Message(HOW_TO_VERIFY, files=[File(f"aftermath-{row.id}.json", data)]))
