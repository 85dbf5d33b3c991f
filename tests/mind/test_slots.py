from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.mind.core.clock import DAY, HOUR
from townsfolk.mind.core.records import Habit, Profile
from townsfolk.mind.planning.slots import frame

MONDAY = 4 * DAY
minutes = st.integers(0, 24 * 12 - 1).map(lambda five: five * 5)
hours = st.tuples(minutes, minutes).filter(lambda pair: pair[0] != pair[1])
habits = st.builds(
    Habit, place=st.just("Mill"), hours=hours, doing=st.sampled_from([None, "milling"]), work=st.booleans()
)


def profile(**fields):
    return Profile(id="ann", name="Ann", about="", home="Hut", **fields)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(hours, st.lists(habits, max_size=4), minutes)
def test_any_day_is_covered_once(sleeps, habits, arrival):
    slots = frame(profile(sleeps=sleeps, habits=tuple(habits)), MONDAY, MONDAY + arrival * 60)
    assert (slots[0].start, slots[-1].end) == (MONDAY + arrival * 60, MONDAY + DAY)
    assert all(slot.start < slot.end for slot in slots)
    assert all(first.end == second.start for first, second in pairwise(slots))
    labels = [slot.label for slot in slots if slot.text is None]
    assert len(set(labels)) == len(labels)


def test_a_night_shift_runs_on_into_the_next_day_only():
    night = profile(sleeps=(480, 900), habits=(Habit(place="Mill", hours=(1320, 360), days=(0,), work=True),))
    worked = [
        sum(slot.end - slot.start for slot in frame(night, day, day) if slot.kind == "work") // HOUR
        for day in (MONDAY, MONDAY + DAY, MONDAY + 2 * DAY)
    ]
    assert worked == [2, 6, 0]
