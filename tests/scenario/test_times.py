import pytest

from townsfolk.mind.core.clock import stamp
from townsfolk.scenario import parse_duration, parse_time
from townsfolk.scenario.hours import parse_days, parse_hours, say_hours, sleep_around


@pytest.mark.parametrize(
    "text",
    [
        "2023-02-14 17:00",
        "2023-02-14T17:00:00+01:00",
        "2023/2/14 5pm",
        "14.02.2023 17.00",
        "2/14/2023 5:00 PM",
        "Tuesday, February 14th, 2023 at 5 p.m.",
        "14 Feb 2023 17:00",
        "5.00pm, 14 Feb 2023",
        "2023年2月14日 17:00",
    ],
)
def test_a_time_may_be_spelt_in_many_ways(text: str) -> None:
    assert stamp(parse_time(text)) == "2023-02-14 17:00"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2024", "January 2 or February 1"),
        ("2024-13-01", "no month 13"),
        ("2024-02-30", "not a date"),
        ("2024-02-01 25:00", "not a date"),
        ("5/13/24", "four digits"),
        ("17:00", "full date"),
        ("Feb 14 5pm", "the year"),
        ("", "not a date"),
    ],
)
def test_an_unclear_time_is_refused_with_an_example(text: str, cause: str) -> None:
    with pytest.raises(ValueError, match=f"{cause}.*2024-05-06 17:00"):
        parse_time(text)


def test_a_weekday_must_be_that_of_its_date() -> None:
    with pytest.raises(ValueError, match="is a Tuesday in 2023, not a Monday"):
        parse_time("Mon 14 Feb 2023")


@pytest.mark.parametrize("text", ["5.30pm", "17.30", "5.30 pm Feb 13", "2/13/23 17:30", "13.02.23 17.30"])
def test_minutes_after_a_point_and_a_near_year_of_two_digits_are_read(text: str) -> None:
    assert stamp(parse_time(text, parse_time("2023-02-13 08:00"))) == "2023-02-13 17:30"


@pytest.mark.parametrize("text", ["23/02/24", "13/02/99", "9.05"])
def test_a_near_time_does_not_settle_what_is_unclear(text: str) -> None:
    with pytest.raises(ValueError, match="2024-05-06 17:00"):
        parse_time(text, parse_time("2023-02-13 08:00"))


def test_what_a_time_leaves_out_comes_from_a_near_one() -> None:
    near = parse_time("2023-02-13 08:00")
    times = [stamp(parse_time(text, near)) for text in ("5pm", "Feb 14 5pm", "Tuesday 5pm", "24:00")]
    assert times == ["2023-02-13 17:00", "2023-02-14 17:00", "2023-02-14 17:00", "2023-02-14 00:00"]


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("90m", 90), ("6h", 360), ("2d", 2880), ("1h30m", 90), ("2 days", 2880), ("1.5H", 90), ("1 day, 2 hours", 1560)],
)
def test_a_duration_adds_up_its_units(text: str, minutes: int) -> None:
    assert parse_duration(text) == minutes * 60


@pytest.mark.parametrize("text", ["", "90", "0h", "-1h", "2 months", "1,5h", "1h30"])
def test_an_unclear_duration_is_refused_with_an_example(text: str) -> None:
    with pytest.raises(ValueError, match="90m"):
        parse_duration(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("7:00 – 15:00", "07:00-15:00"),
        ("7 to 15", "07:00-15:00"),
        ("7 a.m. to 3 P.M.", "07:00-15:00"),
        ("0700-1500", "07:00-15:00"),
        ("7.30-15.00", "07:30-15:00"),
        ("9-5", "09:00-17:00"),
        ("5-7pm", "17:00-19:00"),
        ("11-2pm", "11:00-14:00"),
        ("10pm-6", "22:00-06:00"),
        ("noon-midnight", "12:00-00:00"),
        ("18:00-24:00", "18:00-00:00"),
        ("11:00-02:00", "11:00-02:00"),
    ],
)
def test_hours_may_be_spelt_in_many_ways(text: str, meant: str) -> None:
    assert say_hours(parse_hours(text)) == meant


def test_hours_of_sleep_begin_at_night() -> None:
    assert say_hours(parse_hours("11-7", asleep=True)) == "23:00-07:00"


@pytest.mark.parametrize("text", ["11:00-2:00", "2-4", "7:00", "7-25", "7:60-9:00", "13am-2pm"])
def test_unclear_hours_are_refused(text: str) -> None:
    with pytest.raises(ValueError, match="like"):
        parse_hours(text)


@pytest.mark.parametrize(
    ("text", "days"),
    [("Mon-Wed", (0, 1, 2)), ("Sat to Mon", (0, 5, 6)), ("Tues and Thursdays", (1, 3)), ("weekend", (5, 6))],
)
def test_days_may_be_ranges_lists_or_groups(text: str, days: tuple[int, ...]) -> None:
    assert parse_days(text) == days


@pytest.mark.parametrize(
    ("busy", "sleep"),
    [
        ("09:00-17:00", "23:00-07:00"),
        ("04:00-12:00", "19:00-03:00"),
        ("17:00-01:00", "01:00-09:00"),
        ("22:00-06:00", "06:00-14:00"),
        ("06:00-24:00", "00:00-05:00"),
    ],
)
def test_sleep_moves_clear_of_work_with_an_hour_to_get_ready(busy: str, sleep: str) -> None:
    assert sleep_around([parse_hours(busy)]) == parse_hours(sleep)
