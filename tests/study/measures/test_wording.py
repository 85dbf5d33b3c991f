from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.mind.core import clock
from townsfolk.mind.text import languages
from townsfolk.study.measures.wording import cues, tongues
from townsfolk.study.measures.wording.times import find_when, is_at_odds

NOW = clock.from_datetime(datetime(2024, 5, 6, 9, 30))  # a Monday
NINE = NOW - 30 * clock.MINUTE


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


def test_a_date_is_one_that_the_clock_can_hold():
    assert clock.iso(find_when("Come on 9999-12-31 from 11 pm to 2 am.", NOW).end)


def test_every_household_is_no_habit_but_every_friday_is():
    assert find_when("on Friday at 7 pm, for every household", NOW)
    assert find_when("every Friday at 7 pm", NOW) is None


def test_a_day_that_is_weeks_ahead_may_have_its_weekday():
    fair = find_when("on June 3 at 4 pm", NOW).start
    assert not is_at_odds("The fair is on Monday, June 3 at 4 pm.", fair, NOW)
    assert is_at_odds("The fair is on Monday at 4 pm.", fair, NOW)


@pytest.mark.parametrize(
    ("code", "said", "meant"),
    [
        ("fr", "Viens demain à 14 h 30.", "2024-05-07 14:30"),
        ("fr", "C'est jeudi à sept heures du soir.", "2024-05-09 19:00"),
        ("fr", "Le 1er juin, à midi.", "2024-06-01 12:00"),
        ("fr", "J'y vais tous les jours à 17 h.", None),
        ("fr", "Ça dure 2 heures.", None),
        ("zh", "明天下午两点半见。", "2024-05-07 14:30"),
        ("zh", "星期四晚上七点。", "2024-05-09 19:00"),
        ("zh", "六月一日上午十点。", "2024-06-01 10:00"),
        ("zh", "我有一点累。", None),
        ("es", "Ven mañana a las cinco de la tarde.", "2024-05-07 17:00"),
        ("es", "El jueves a las 10 de la mañana.", "2024-05-09 10:00"),
        ("de", "Komm morgen um 17 Uhr.", "2024-05-07 17:00"),
        ("de", "Guten Morgen! Es ist am Donnerstag um 19:30 Uhr.", "2024-05-09 19:30"),
    ],
)
def test_a_time_is_read_as_the_language_says_it(code, said, meant):
    with languages.speaking(code):
        when = find_when(said, NINE)
    assert (when and clock.stamp(when.start)) == meant


@pytest.mark.parametrize("code", languages.NAMES)
def test_a_time_that_code_words_is_read_back_in_every_language(code):
    with languages.speaking(code):
        for days in (0, 1, 3, 6, 9, 30):
            for minutes in (60, 210, 300, 615, *((-120, -75) if days else ())):
                time = NINE + days * clock.DAY + minutes * clock.MINUTE
                said = clock.say_when(time, NINE)
                assert find_when(said, NINE).start == time, said


def test_a_yes_is_told_from_a_no():
    replies = ("I can't wait!", "No problem.", "I'd love to, but I can't.", "Nah.", "What a day.")
    assert [cues.stance(reply) for reply in replies] == [True, True, False, False, None]


@pytest.mark.parametrize("code", ["fr", "es", "de", "zh"])
def test_a_language_has_each_cue_that_has_a_name(code):
    named = {cue.name for cue in vars(cues).values() if isinstance(cue, cues.Cue)}
    assert set(tongues.of(languages.named(code)).cues) == named
