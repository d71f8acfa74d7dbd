import pytest

from bot.chat.delivery.layout import layout
from bot.model.boards.pages import Tab
from bot.model.boards.seasons import MONTHS_A_PAGE, TITLES, Champion, HallPage, RoleTrouble, Season
from bot.model.servers import Obstacle
from bot.screens.boards.seasons import champions_post, hall_screen, role_trouble
from tests.support.components import text_of

CROWDED = Season("2027-01", tuple(Champion(title, n, "*" * 32, 212) for title in TITLES for n in range(30)))


@pytest.mark.parametrize(
    ("screen", "others"),
    [
        (hall_screen(HallPage(0, 0, [CROWDED] * MONTHS_A_PAGE)), "25 others"),
        (champions_post(CROWDED, None), "10 others"),
    ],
)
def test_a_mass_tie_fits_one_message_and_says_how_many_are_left_out(screen, others):
    assert others in screen.text
    assert screen.text in text_of(layout(screen, picture=False, file=False).to_components())


def test_one_person_with_both_titles_is_one_champion():
    post = champions_post(Season("2027-01", tuple(Champion(title, 1, "<@1>", 1) for title in TITLES)), None)
    assert post.title == "Champion · January 2027"
    assert "<@1>" not in post.text


def test_each_months_post_has_a_button_of_its_own():
    posts = [
        champions_post(Season(month, (Champion(Tab.DAILY, 1, "Jo", 9),)), None) for month in ("2027-01", "2028-01")
    ]
    assert len({post.rows[0][0].id for post in posts}) == 2


def test_each_obstacle_has_its_own_words_for_giving_and_for_taking():
    told = {role_trouble(RoleTrouble(7, obstacle, taking)) for obstacle in Obstacle for taking in (False, True)}
    assert len(told) == 2 * len(Obstacle)
