import re

import pytest

from bot.settings import NAMES, SettingsError, load_settings
from tests.loopback.process import ROOT

CLEAN = "DISCORD_TOKEN=abc.def\nDATABASE_URL=sqlite:///jeux-é.db\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)

    monkeypatch.chdir(tmp_path)

    def written(content, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(content.encode(encoding))
        return load_settings(tmp_path / ".env")

    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n"),
        "export discord_token = \"abc.def\"  \n  Database_Url = 'sqlite:///jeux-é.db' # mine",
        CLEAN.replace("=abc", "=Bot abc") + "SHARD_COUNT=\nMETRICS_PORT=''\nOTHER_PROGRAM=\"two\nlines\"\n",
        CLEAN.replace("abc.def", "“abc.def”"),
    ],
)
def test_a_file_works_however_it_was_saved(load, content, encoding):
    settings = load(content, encoding)
    assert settings.token() == "abc.def"
    assert settings.database_url == "sqlite:///jeux-é.db"
    assert settings.shard_count is None
    assert settings.metrics_port is None


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "gbk"])
def test_a_comment_in_any_code_page_does_no_harm(load, encoding):
    assert load("# токен\nDISCORD_TOKEN=abc.def\n", encoding).token() == "abc.def"


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16-le", 1), ("utf-16-be", 1)])
def test_a_value_whose_encoding_would_be_a_guess_is_refused(load, encoding, line):
    with pytest.raises(SettingsError, match=f"line {line} of .env.*Save the file as UTF-8"):
        load(CLEAN, encoding)


def test_a_file_over_64_kb_is_refused(load):
    assert load("DISCORD_TOKEN=abc\n#".ljust(64 * 1024)).token() == "abc"
    with pytest.raises(SettingsError, match="over 64 KB"):
        load("DISCORD_TOKEN=abc\n#".ljust(64 * 1024 + 1))


def test_lines_are_counted_past_blank_ones_comments_and_long_values(load):
    with pytest.raises(SettingsError, match=r"line 7 of \.env"):
        load('\r\n# ours\r\nOTHER="two\r\nlines"\r\n\r\n  \r\nrubbish\r\n')


def test_a_value_from_the_environment_is_not_cut_at_a_hash(load, monkeypatch):
    monkeypatch.setenv("SUPPORT_CONTACT", "Ask in #bot-help")
    assert load("").support_contact == "Ask in #bot-help"


@pytest.mark.parametrize("value", ["'Ask in #help'", "'Ask in #help' #ours", '"Ask in #help" # ours'])
def test_a_contact_in_quotes_keeps_its_hash(load, value):
    assert load(f"SUPPORT_CONTACT={value}").support_contact == "Ask in #help"


def test_a_windows_path_with_no_quotes_keeps_every_backslash(load):
    assert str(load(r"BACKUP_FOLDER=\\nas\new backups").backup_folder) == r"\\nas\new backups"


def test_a_short_file_in_utf_8_is_not_taken_for_another_encoding(load):
    assert load("SUPPORT_CONTACT=🎉").support_contact == "🎉"


def test_the_environment_wins_unless_it_is_empty(load, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"from.environment"')
    monkeypatch.setenv("DATABASE_URL", "")
    settings = load(CLEAN)
    assert settings.token() == "from.environment"
    assert settings.database_url == "sqlite:///jeux-é.db"


def test_shard_ids_are_a_list(load):
    assert load("SHARD_COUNT=4\nSHARD_IDS=0, 2").shard_ids == (0, 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "less than SHARD_COUNT"),
        ("SHARD_COUNT=two", "SHARD_COUNT on line 1 of .env: .*integer"),
        ("METRICS_PORT=99999", "METRICS_PORT"),
        ("DISCORD_TOKEN=abc def", "has a space"),
        ("DISCORD_TOKEN=<abc.def>", "character that no token has"),
        ("DISCORD_TOKEN=abc.defpaste-your-token-here", "placeholder"),
        ("DISCORD_TOKEN=abc.def\nDISCORD_TOKEN=paste-your-token-here", "on line 2 of .env.*placeholder"),
    ],
)
def test_a_bad_setting_is_named(load, content, cause):
    with pytest.raises(SettingsError, match=cause):
        load(content).token()


@pytest.mark.parametrize("value", ['"sqlite:///games.db"', "'sqlite:///games.db'", " sqlite:///games.db\r"])
def test_a_line_passed_in_whole_opens_what_was_meant(load, monkeypatch, tmp_path, value):
    monkeypatch.setenv("DATABASE_URL", value)
    assert load("").database().path == tmp_path / "games.db"


@pytest.mark.parametrize("value", ["sqlite:///games.db # ours", '"sqlite:///games.db" # ours'])
def test_a_comment_passed_in_with_the_line_opens_no_other_database(load, monkeypatch, tmp_path, value):
    (tmp_path / "games.db # ours").touch()
    monkeypatch.setenv("DATABASE_URL", value)
    with pytest.raises(SettingsError, match="DATABASE_URL in the environment"):
        load("").database()


def test_backslashes_in_single_quotes_are_a_windows_path(load):
    assert load(r"DATABASE_URL='sqlite:///C:\bots\thirtyone.db'").database_url.endswith(r"C:\bots\thirtyone.db")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('DATABASE_URL="sqlite:///games.db', "quote is not closed"),
        ('OTHER="open\nDATABASE_URL="sqlite:///games.db"', "quote is not closed"),
        ('OTHER="open\nDATABASE_URL=sqlite:///games.db\nMORE=5"', "quote is not closed"),
        ("DATABASE_URL", "not NAME=value"),
        ("DATABASE_URL=sqlite://data/games.db", "three slashes"),
        (r'BACKUP_FOLDER="D:\backups"', "Windows path no quotes"),
        ("DATABASE_URL: sqlite:///games.db", "not NAME=value"),
        ("postgres://bot:hunter2@db/games?sslmode=require", "not NAME=value"),
        ("DATABSE_URL=postgres://bot:hunter2@db/games", "Did you mean DATABASE_URL"),
        ("DB_URL=sqlite:///games.db", "Did you mean DATABASE_URL"),
        ("DATABASE_PATH=games.db", "Did you mean DATABASE_URL"),
        ("SQLITE_PATH=games.db", "Did you mean DATABASE_URL"),
        ("BACKUP_DIR=/mnt/other", "Did you mean BACKUP_FOLDER"),
        ("BACKUP_FOLDER=$HOME/backups", "has a variable"),
        ("SUPPORT_CONTACT=Ask in #bot-help", "single quotes"),
        ("DATABASE_URL=sqlite:///games.db#ours", "slipped into"),
        ("DATABASE_URL=sqlite:///$HOME/games.db", "slipped into"),
        (r"DATABASE_URL=sqlite:///C:\bots\thirtyone.db", "Windows path"),
        ("SHARD_IDS=0\nSHARD_COUNT=2", "must share one PostgreSQL"),
    ],
)
def test_a_slip_stops_the_start_and_names_its_line(load, line, cause):
    with pytest.raises(SettingsError, match=f"line 2 of .env.*{cause}") as raised:
        load(f"DISCORD_TOKEN=abc\n{line}").database()
    assert "hunter2" not in str(raised.value)


def test_a_near_miss_in_the_environment_stops_it_and_other_programs_names_do_not(load, monkeypatch):
    for name in ("DATABASE_USER", "DATABASE_URL_UNPOOLED", "METRICS_PATH", "TOKEN"):
        monkeypatch.setenv(name, "theirs")
    assert load("").database().path.name == "thirtyone.db"
    monkeypatch.setenv("DATABASE_URI", "sqlite:///games.db")
    with pytest.raises(SettingsError, match="environment: DATABASE_URI"):
        load("")


@pytest.mark.parametrize(
    ("content", "proxy"),
    [
        ("HTTP_PROXY=http://other:1", None),
        ("https_proxy=me:pw@proxy:3128\nNO_PROXY=localhost", "http://me:pw@proxy:3128"),
        ("HTTPS_PROXY=http://proxy:3128\nNO_PROXY=localhost, .discord.com", None),
        ("HTTPS_PROXY=socks5://proxy:1080\nNO_PROXY=*", None),
    ],
)
def test_the_proxy_is_used_unless_no_proxy_names_the_host(load, content, proxy):
    assert load(content).proxy_for("https://discord.com/api") == proxy


@pytest.mark.parametrize("proxy", ["socks5://proxy:1080", "http://me:pw/x@proxy:3128", "http://me:12#x@proxy"])
def test_a_proxy_that_cannot_work_is_named(load, proxy):
    with pytest.raises(SettingsError, match="HTTPS_PROXY on line 1"):
        load(f"HTTPS_PROXY={proxy}").proxy_for("https://discord.com/api")


def test_a_misnamed_file_is_pointed_out(load, tmp_path):
    (tmp_path / ".env.txt").write_text(CLEAN, encoding="utf-16")
    with pytest.raises(SettingsError, match=r"there is \.env\.txt\. Rename it"):
        load_settings(tmp_path / ".env")


def test_a_database_with_a_comment_in_its_name_is_not_left_behind(load, tmp_path):
    (tmp_path / "games.db # ours").touch()
    with pytest.raises(SettingsError, match="comment in its name"):
        load("DATABASE_URL=sqlite:///games.db # ours").database()


def test_the_example_explains_every_setting_and_its_token_is_refused(load):
    example = (ROOT / ".env.example").read_text()
    assert set(re.findall(r"([A-Z_]+)=", example)) == set(NAMES)
    with pytest.raises(SettingsError, match="placeholder"):
        load(example).token()
