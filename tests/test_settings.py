import logging
import re

import pytest

from bot.cli.logs import start_logging
from bot.settings import Settings, SettingsError, load_settings
from tests.loopback.process import ROOT, SETTINGS

CLEAN = "DISCORD_TOKEN=abc.def\nDATABASE_URL=sqlite:///jeux-é.db\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)

    def written(content, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(content.encode(encoding))
        return load_settings(tmp_path / ".env")

    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        "export discord_token = \"abc.def\"  \n  Database_Url = 'sqlite:///jeux-é.db' # mine",
        CLEAN.replace("=abc", "=Bot abc") + "SHARD_COUNT=\nMETRICS_PORT=''\nOTHER_PROGRAM=1\n",
        CLEAN.replace("abc.def", "“abc.def”"),
    ],
)
def test_a_file_works_however_it_was_saved(load, content, encoding):
    settings = load(content, encoding)
    assert (settings.token(), settings.database_url.get_secret_value()) == ("abc.def", "sqlite:///jeux-é.db")
    assert (settings.shard_count, settings.metrics_port, settings.metrics_host) == (None, None, "127.0.0.1")


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"from.environment"')
    monkeypatch.setenv("DATABASE_URL", "")
    settings = load(CLEAN)
    assert (settings.token(), settings.database_url.get_secret_value()) == ("from.environment", "sqlite:///jeux-é.db")


def test_shard_ids_are_a_list(load):
    assert load("SHARD_COUNT=4\nSHARD_IDS=0, 2").shard_ids == (0, 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "less than SHARD_COUNT"),
        ("SHARD_COUNT=two", "SHARD_COUNT: .*integer"),
        ("METRICS_PORT=99999", "METRICS_PORT"),
        ("DISCORD_TOKEN=abc def", "has a space"),
    ],
)
def test_a_bad_setting_is_named(load, content, cause):
    with pytest.raises(SettingsError, match=cause):
        load(content).token()


def test_the_example_explains_every_setting_and_its_token_is_refused(load):
    example = (ROOT / ".env.example").read_text()
    assert set(re.findall(r"([A-Z_]+)=", example)) == {name.upper() for name in Settings.model_fields}
    with pytest.raises(SettingsError, match="placeholder"):
        load(example).token()


def test_logs_hide_secrets_even_in_a_traceback(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_logging("abc.def", None, level=logging.root.level)
    logging.getLogger("any").error("token %s", "abc.def", exc_info=ValueError("again abc.def"))
    assert capsys.readouterr().err.count("***") == 2
