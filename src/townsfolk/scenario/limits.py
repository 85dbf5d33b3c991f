"""How large a scenario may be. Each limit is checked before the work that it bounds."""

from townsfolk.mind.core.clock import DAY

FILE_BYTES = 5_000_000
TABLE_BYTES = 5_000_000
NOTES_BYTES = 200_000
NAMED_BYTES = 10_000_000  # all the files that a scenario names but its map, counted each time that one is named
EXTENDS = 8  # scenarios behind the one that is loaded
DEPTH = 16  # the deepest thing that the format has, an object's uses, is 8 levels down
ALIASES = 10_000
VALUES = 150_000  # with aliases written out, so that a small file can't stand for a huge one

RESIDENTS = 2_000
PLACES = 2_500
ENTRIES = PLACES  # the longest list that the format has
ROOMS = 40
OBJECTS = 40
TIMELINE = 1_000
WHISPERS = 100_000  # with those to groups counted once for each member
BOARDS = 10
RULES = 10
PUZZLE_PARTS = 5
PUZZLE_OPTIONS = 6
LIST_ITEMS = 100
CAPACITY = 100
GOALS = 10
MECHANISMS = 20
VOTES = 20
VOTE_OPTIONS = 12
COUNT = 999_999_999  # of money, or of a thing
MEMORIES = 2_000
TOWN_MEMORIES = 50_000

NAME_CHARACTERS = 80
PHRASE_CHARACTERS = 200
SENTENCE_CHARACTERS = 1_000
PARAGRAPH_CHARACTERS = 10_000

DURATION = 366 * DAY
