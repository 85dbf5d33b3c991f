"""How large a scenario may be. Each limit is checked before the work that it bounds."""

from townsfolk.mind.clock import DAY

FILE_BYTES = 2_000_000
DEPTH = 16  # the deepest thing that the format has, an object's uses, is 8 levels down
ALIASES = 2_000
VALUES = 50_000  # with aliases written out, so that a small file can't stand for a huge one

RESIDENTS = 500
PLACES = 600
ROOMS = 40
OBJECTS = 40
TIMELINE = 1_000
LIST_ITEMS = 100
CAPACITY = 100

NAME_CHARACTERS = 80
PHRASE_CHARACTERS = 200
SENTENCE_CHARACTERS = 1_000
PARAGRAPH_CHARACTERS = 10_000

DURATION = 366 * DAY
