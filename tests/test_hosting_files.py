"""The files that a host deploys with, held to the command line and the package that they run."""

import configparser
import json
import re
import shlex
import tomllib
from fnmatch import fnmatch
from pathlib import Path

from bot import __main__ as command_line

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_the_unit_and_the_image_start_the_bot_and_never_the_demo():
    (unit := configparser.ConfigParser()).read(ROOT / "deploy/twisted-goat.service")
    from_the_unit = shlex.split(unit["Service"]["ExecStart"])[1:]
    for arguments in (from_the_unit, json.loads(re.search(r"CMD (.*)", DOCKERFILE)[1])):
        options = command_line._parser().parse_args(arguments)
        assert (options.action.__name__, options.no_demo) == ("run", True)


def test_docker_always_restarts_the_bot_and_so_paces_it():
    assert "restart: unless-stopped" in (ROOT / "compose.yaml").read_text()
    assert (
        command_line._parser().parse_args(json.loads(re.search(r"CMD (.*)", DOCKERFILE)[1])).paced
    )


def test_the_image_gets_every_file_of_the_package_and_no_secret():
    ignored = (ROOT / ".dockerignore").read_text().splitlines()
    allowed = [line[1:].replace("**/", "") for line in ignored if line.startswith("!")]
    copied = {name for line in re.findall(r"COPY (.*) ", DOCKERFILE) for name in line.split()}
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    packages = wheel["targets"]["wheel"]["packages"]

    def is_sent(path):
        return "*" not in ignored or any(fnmatch(path, pattern) for pattern in allowed)

    files = (f for name in packages for f in (ROOT / name).rglob("*.*") if f.suffix != ".pyc")
    assert all(is_sent(file.relative_to(ROOT).as_posix()) for file in files)
    assert set(packages) <= copied
    assert not any(map(is_sent, (".env", "campaigns.db", "bot/.env")))
