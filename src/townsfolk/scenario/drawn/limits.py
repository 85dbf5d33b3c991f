"""How large a drawn map may be. Each limit is checked before the work that it bounds."""

FILE_BYTES = 20_000_000
ALL_BYTES = 100_000_000
FILES = 2_000
ELEMENTS = 500_000  # of XML, or objects and lists of JSON, in all files together

SIDE = 1_280  # with OBJECTS and PLACES, enough for a house each for the most residents that a scenario may have
TILE_PIXELS = 512
LAYERS = 100
DEPTH = 16
CELLS = 20_000_000  # in all layers, unpacked: four bytes each
TILESETS = 200
OBJECTS = 50_000
PROPERTIES = 200  # of one object, layer or tile
CORNERS = 200_000
MARKED_TILES = 3_000_000  # in the rectangles around all objects, and along their sides

PLACES = 2_500
ROOMS = 200  # in one place
ROOM_OBJECTS = 200

IMAGES = 1_000
IMAGE_PIXELS = 64_000_000  # in all images together
ART_PIXELS = 24_000_000  # a larger map's art is kept at a lower resolution
PAINTED_PIXELS = 1_000_000_000
STROKE_PIXELS = 1_000  # what even the smallest image counts as, if it is painted by itself
ART_BYTES = 20_000_000
