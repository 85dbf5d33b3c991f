from datetime import datetime

import pytest

from townsfolk.mind.core import clock
from townsfolk.mind.text import languages, times

NOW = clock.from_datetime(datetime(2024, 5, 6, 9, 30))  # a Monday


@pytest.mark.parametrize(
    ("code", "text", "day"),
    [
        ("en", "on the 9th of May", "05-09"),
        ("en", "the day after tomorrow", "05-08"),
        ("en", "on Friday", "05-10"),
        ("en", "2024-06-01", "06-01"),
        ("en", "I may sell 5 amps", None),
        ("fr", "le 1er juin", "06-01"),
        ("fr", "hier", "05-05"),
        ("es", "esta mañana", "05-06"),
        ("es", "el 9 de mayo", "05-09"),
        ("de", "am 9. Mai", "05-09"),
        ("zh", "11月3日", "11-03"),
    ],
)
def test_a_day_is_found_by_the_calendars_names(code, text, day):
    with languages.speaking(code):
        found = times.find_day(text, NOW)
    assert (found and clock.stamp(found)[5:10]) == day


def test_a_figure_is_found_though_it_touches_a_word():
    assert times.numbers_in("5pm, 14h30, 下午2点, seven") == {5, 14, 30, 2, 7}


@pytest.mark.parametrize(
    ("said", "retold"),
    [
        ("The fair is the day after tomorrow.", "The fair is tomorrow."),
        ("The fair is in four weeks at 4 pm.", "The fair is in four weeks (as said yesterday) at 4 pm."),
    ],
)
def test_news_that_is_retold_the_next_day_keeps_its_date(said, retold):
    assert times.as_of(said, NOW, NOW + clock.DAY) == retold
