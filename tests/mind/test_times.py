from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.mind.core import clock
from townsfolk.mind.text.times import as_of, find_when, is_at_odds

NOW = clock.from_datetime(datetime(2024, 5, 6, 9, 30))  # a Monday


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("tomorrow at 5 pm", "05-07 17:00", None),
        ("at 5 P.M. tomorrow", "05-07 17:00", None),
        ("on May 7 at 2 pm", "05-07 14:00", None),
        ("on Sept 19 at 19:00", "09-19 19:00", None),
        ("on the 9th of May at 10am", "05-09 10:00", None),
        ("on May 7th, 5-7pm", "05-07 17:00", "05-07 19:00"),
        ("from 11 to 1 pm on Friday", "05-10 11:00", "05-10 13:00"),
        ("between 5 and 7 pm today", "05-06 17:00", "05-06 19:00"),
        ("next Monday at 18:30", "05-13 18:30", None),
        ("tonight at eight", "05-06 20:00", None),
        ("Good morning! Shall we meet at 3?", "05-06 15:00", None),
        ("at noon", "05-06 12:00", None),
        ("tomorrow morning at 7", "05-07 07:00", None),
        ("tomorrow evening", "05-07 18:00", None),
        ("2 of us will come at 11 o'clock", "05-06 11:00", None),
        ("in four weeks at 4 pm", "06-03 16:00", None),
        ("at 4 pm, ten days from Friday", "05-20 16:00", None),
        ("on Wednesday in a fortnight, at noon", "05-22 12:00", None),
        ("I haven't baked in two weeks, so come at 5 pm", "05-06 17:00", None),
        ("2024-06-01 07:15", "06-01 07:15", None),
    ],
)
def test_a_day_and_hour_are_found_as_people_say_them(text, start, end):
    when = find_when(text, NOW)
    assert (clock.stamp(when.start)[5:], when.end and clock.stamp(when.end)[5:]) == (start, end)


@pytest.mark.parametrize(
    "text",
    ["yesterday at 5 pm", "today at 8 am", "at 25:00", "at one point", "I sold 5 amps", "at 5 dollars", "some day"],
)
def test_what_is_past_impossible_or_no_time_is_not_found(text):
    assert find_when(text, NOW) is None


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.integers(1, 300 * 24 * 12))
def test_any_moment_that_a_resident_names_is_understood(five_minutes):
    time = NOW + five_minutes * 300
    assert find_when(f"Come {clock.say_when(time, NOW)}!", NOW).start == time


def test_every_household_is_no_habit_but_every_friday_is():
    assert find_when("on Friday at 7 pm, for every household", NOW)
    assert find_when("every Friday at 7 pm", NOW) is None


def test_a_day_that_is_weeks_ahead_is_retold_by_its_date_and_may_have_its_weekday():
    assert as_of("The fair is in four weeks at 4 pm.", NOW, NOW + 2 * clock.DAY) == "The fair is on June 3 at 4 pm."
    assert as_of("The fair is the day after tomorrow.", NOW, NOW + clock.DAY) == "The fair is tomorrow."
    fair = find_when("on June 3 at 4 pm", NOW).start
    assert not is_at_odds("The fair is on Monday, June 3 at 4 pm.", fair, NOW)
    assert is_at_odds("The fair is on Monday at 4 pm.", fair, NOW)
