"""The doctor and the bot's start, each against what Discord can do to them."""

import asyncio
import os
import shutil
import ssl
import subprocess
from contextlib import closing
from datetime import date

import discord as library
import pytest
import yarl

from bot.__main__ import main
from bot.app import command_names
from bot.campaign.organising import organiser
from bot.campaign.roster import warbands
from bot.store import backups
from tests.bot.campaign.office import ORGANISER, Office
from tests.loopback.conftest import GUILD
from tests.loopback.players import exit_of, launch, logged
from tests.loopback.server import APP, TOKEN, FakeDiscord


@pytest.fixture
def doctor(discord, database, monkeypatch, capsys):
    """Of a club whose bot has run, and is well. Gives the exit code and the lines that fail."""
    office = Office(database, place_id=GUILD, now=1)
    office.do(1, warbands.found, "Reavers", "Reikland", 100, "Orczy")
    chosen = {"channel_id": GUILD + 2, "organiser_role_id": GUILD + 20}
    office.do(ORGANISER, organiser.configure, chosen, "set up", "a test")
    office.db.close()
    backups.back_up_daily(database, date.today())
    discord.commands = [
        {"id": "1", "application_id": str(APP), "name": name, "description": ""}
        for name in command_names()
    ]
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(library.http.Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    gateway = yarl.URL(f"ws://127.0.0.1:{discord.port}/gateway")
    monkeypatch.setattr(library.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)

    async def examine(*more):
        code = await asyncio.to_thread(main, ["doctor", "--db", str(database), *map(str, more)])
        examine.said = "".join(capsys.readouterr())
        assert TOKEN not in examine.said
        return code, [line for line in examine.said.splitlines() if line.startswith("FAIL")]

    return examine


async def test_all_is_well_and_a_trial_card_is_posted_edited_and_deleted(doctor, discord):
    assert await doctor("--post", GUILD + 1) == (0, [])
    for what in ("token", "certificates", "gateway", "install", "commands", "clock", "backup"):
        assert f"ok    {what}: " in doctor.said
    assert "role-20 cannot be mentioned" in doctor.said
    posted = [method for method, path in discord.requests if path.startswith("/channels")]
    assert (posted, discord.messages) == (["POST", "PATCH", "DELETE"], {})


def spoil_the_backup(discord, database, monkeypatch):
    os.truncate(backups.newest_first(database)[0], 5000)


def default_install_link(discord, database, monkeypatch):
    only_commands = {"scopes": ["applications.commands"], "permissions": "0"}
    discord.installs["0"] = {"oauth2_install_params": only_commands}


def delete_the_role(discord, database, monkeypatch):
    with closing(Office(database).db) as db:
        db.execute("UPDATE campaigns SET settings = json_set(settings, '$.organiser_role_id', 7)")


ILLS = {
    "Reset it": lambda discord, _, patch: patch.setenv("DISCORD_TOKEN", "wrong"),
    "firewall": lambda discord, *_: setattr(discord, "gateway_is_down", True),
    "gateway: Discord rejected": lambda discord, *_: setattr(discord, "closes_with", 4004),
    "bot scope": default_install_link,
    "Discord lacks 1": lambda discord, *_: discord.commands.pop(),
    "Embed Links in #room-1": lambda discord, *_: discord.denied.update({GUILD + 1: 1 << 14}),
    "Send Messages and": lambda discord, *_: discord.denied.update({GUILD + 2: 1 << 11}),
    "role has been deleted": delete_the_role,
    "behind Discord's": lambda discord, *_: setattr(discord, "skew", 600),
    "newest good backup": lambda _, database, __: os.truncate(database, 8192),
    "backup: ": spoil_the_backup,
}


@pytest.mark.parametrize("words", ILLS)
async def test_each_ill_is_one_line_with_its_cure(doctor, discord, database, monkeypatch, words):
    ILLS[words](discord, database, monkeypatch)
    code, (line,) = await doctor()
    assert (code, words in line) == (1, True), line


async def test_with_no_token_it_checks_what_is_local_and_contacts_nobody(
    doctor, discord, monkeypatch, tmp_path
):
    monkeypatch.delenv("DISCORD_TOKEN")
    monkeypatch.chdir(tmp_path)
    code, (line,) = await doctor()
    assert (code, "DISCORD_TOKEN" in line, discord.requests) == (1, True, [])
    assert "books balance" in doctor.said


async def test_a_server_that_the_bot_has_left_is_named_with_the_way_to_erase_it(doctor, discord):
    discord.guilds.clear()
    assert await doctor() == (0, [])
    assert f"erase --server {GUILD}" in doctor.said


@pytest.mark.parametrize(
    ("mishap", "code", "words"),
    [({"gateway_is_down": True}, 1, "firewall"), ({"closes_with": 4004}, 2, "Reset it")],
)
async def test_a_start_that_fails_at_the_gateway_gets_one_line(
    discord, database, mishap, code, words
):
    vars(discord).update(mishap)
    assert await exit_of(await launch(discord, database)) == code
    _logged_in, line = logged(database).splitlines()
    assert words in line


@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes the certificate")
async def test_a_certificate_that_is_not_trusted_gets_one_line(database, tmp_path):
    pem = str(tmp_path / "own.pem")
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=x"
    await asyncio.to_thread(
        subprocess.run, [*make.split(), "-keyout", pem, "-out", pem], check=True
    )
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(pem)
    async with FakeDiscord(tls=tls) as discord:
        assert await exit_of(await launch(discord, database, LOOPBACK_SCHEME="https")) == 1
    (line,) = logged(database).splitlines()
    assert "root certificates" in line
