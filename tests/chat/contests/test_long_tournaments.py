"""Tournaments that last for days, their results and the weekend's, against the loopback Discord."""

import logging
import re

import pytest

from bot.model.calendar import DAY, monday_of
from bot.service import Subject
from tests.loopback.in_process import InProcess
from tests.loopback.payloads import Sitter
from tests.loopback.players import version_of

MARA, JO = Sitter(1, 1, nickname="Mara"), Sitter(2, 1, nickname="Jo")
HOUR, ROLE = 3600, 70


@pytest.fixture
async def live(discord, database, monkeypatch, caplog):
    discord.guilds = [MARA.guild]
    async with InProcess(discord, database, monkeypatch) as live:
        await live.service.housekeeping.joined([MARA.guild])
        await live.service.servers.change(MARA.guild, {}, players_role=ROLE)
        yield live
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


async def jump(live, seconds):
    """Move the date on, so far that every token dies."""
    live.discord.snowflakes.ahead += seconds
    live.discord.expire_tokens()
    await live.wait(15)


async def finish(live, sitter, card):
    await live.press(sitter, card, "Play")
    await live.play_out((sitter, live.newest_of(sitter)))


async def sql(live, *statements):
    for statement in statements:
        await live.database.write(lambda connection, text=statement: connection.exec_driver_sql(text))


def about_tournaments(live):
    return [each for each in live.public() if "ournament" in live.says(each)]


def posts_made(live):
    """Count the calls, since the server would answer a repeated post with the first."""
    return sum(count for route, count in live.discord.calls.items() if route.startswith("POST /api/channels"))


def notified(message, kind):
    return sorted(map(int, (message["allowed_mentions"] or {}).get(kind, ())))


async def test_a_week_ends_in_one_result_that_calls_the_winners_who_allow_it(live):
    card = await live.command(MARA, "tournament", days=7)
    assert f"<t:{live.now() + 7 * DAY}:f>" in live.says(card)
    await live.service.people.prefer(JO.user, pings=False)
    for sitter in (MARA, JO):
        await jump(live, 3 * DAY)
        await finish(live, sitter, card)
    await live.restart()
    subject = Subject.contest(version_of(card)[0])
    [stored_card] = await live.service.copies.load(subject)
    await jump(live, DAY)
    [_, result] = live.public()
    assert all("The winners are" in live.says(each) for each in (card, result))
    assert notified(result, "users") == [MARA.user]
    assert re.findall(r"<@&?\d+>", live.says(card) + live.says(result)) == [f"<@{MARA.user}>"]
    assert notified(card, "roles") == notified(result, "roles") == []
    assert "You finished **1st** of 2." in live.says(await live.press(JO, result, "Standings"))
    # The database is restored from before the close.
    await sql(live, "DELETE FROM posts", "DELETE FROM tournament_wins", "UPDATE contests SET closed = false")
    await live.service.copies.replace(subject, None, stored_card)
    await live.restart()
    await jump(live, HOUR)
    assert posts_made(live) == 1


async def test_an_edit_that_is_refused_for_the_cards_age_is_made_later_and_nothing_is_posted(live, discord):
    card = await live.command(MARA, "tournament", hours=5)
    await finish(live, JO, card)
    await jump(live, 2 * HOUR)
    discord.fail("PATCH /api/channels", 429, 30046, times=5)  # as often as discord.py tries
    await live.service.leaving.erase(JO.user)
    await live.wait(0)
    assert "Jo" in live.says(card)
    await live.wait(5)
    assert "Jo" not in live.says(card)
    assert len(live.public()) == 1


async def test_a_card_that_nothing_could_reach_at_the_close_shows_the_result_at_its_next_press(live):
    mara, jo = (Sitter(number, 1, guild=None, own_install=True) for number in (1, 2))
    card = await live.command(mara, "tournament", days=1)
    await finish(live, jo, card)
    await live.restart()
    live.discord.fail("PATCH /api/channels", 403, 50001, times=9)
    live.discord.fail("POST /api/channels", 403, 50001, times=9)
    await jump(live, DAY)
    await jump(live, HOUR)
    assert live.labels(card) == ["Play", "Close early"]
    await live.press(mara, card, "Play")
    assert "The tournament has closed." in live.says(card)


async def test_asking_again_shows_a_card_whose_first_answer_was_lost(live, discord):
    discord.fail("callback", 404, 10062)
    await discord.command(MARA, "tournament", days=2)
    await live.until(lambda: any("callback" in route for route in discord.calls))
    assert live.public() == []
    card = await live.command(MARA, "tournament")
    assert f"<t:{live.now() + 2 * DAY}:f>" in live.says(card)
    assert "You have a tournament open here" in live.says(live.newest_of(MARA))
    await finish(live, JO, card)
    assert "Jo" in live.says(card)


async def test_asking_again_and_again_posts_the_card_once_a_minute(live):
    card = await live.command(MARA, "tournament")
    assert card["id"] in live.says(await live.command(MARA, "tournament"))
    assert len(live.public()) == 1
    await live.wait(60)
    again = await live.command(MARA, "tournament")
    assert [each["id"] for each in live.public() if live.labels(each)] == [again["id"]] != [card["id"]]


async def test_an_open_card_loses_the_name_and_close_button_of_an_opener_who_is_forgotten(live):
    card = await live.command(MARA, "tournament", days=1)
    await finish(live, MARA, card)
    await finish(live, JO, card)
    await live.press(MARA, await live.command(MARA, "forget"), "Forget me")
    assert "Mara" not in live.says(card)
    assert "Jo" in live.says(card)
    assert live.labels(card) == ["Play"]


# Weekends


@pytest.fixture
async def card(live):
    """The weekend tournament's card, early on Friday evening."""
    friday_at_six = (monday_of(live.now() // DAY) + 11) * DAY + 18 * HOUR
    live.discord.snowflakes.ahead += friday_at_six - live.now()
    await live.service.servers.change(MARA.guild, {}, daily_channel=1, weekend_tournament=True)
    await live.wait(10)
    [card] = about_tournaments(live)
    return card


async def test_the_weekend_calls_the_role_once_and_ends_in_a_result(live, card):
    assert notified(card, "roles") == [ROLE]
    assert live.labels(card) == ["Play"]
    await live.restart()
    await jump(live, DAY)
    await finish(live, MARA, card)
    await finish(live, JO, card)
    assert re.search(f"Weekend tournament.*<@&{ROLE}>.*Finished: 2", live.says(card), re.DOTALL)
    await jump(live, 30 * HOUR)
    [_, result] = about_tournaments(live)
    assert "The winners are" in live.says(card)
    assert (notified(result, "users"), notified(result, "roles")) == ([MARA.user, JO.user], [])


async def test_a_weekends_card_that_is_posted_again_calls_nobody(live, discord, card):
    await live.press(MARA, card, "Play")
    discord.messages.delete(card["id"])
    await live.play_out((MARA, live.newest_of(MARA)))
    [again] = about_tournaments(live)
    assert notified(again, "roles") == []


async def test_a_database_restored_from_thursday_takes_over_the_card_in_the_channel(live, card):
    await finish(live, MARA, card)
    await sql(live, "DELETE FROM contests", "DELETE FROM posts", "DELETE FROM copies")
    live.discord.snowflakes.ahead += HOUR
    before = posts_made(live)
    await live.restart()
    assert posts_made(live) == before
    assert "Mara" not in live.says(card)
    await finish(live, JO, card)
    assert "Jo" in live.says(card)
