name: Borax Junction
start: 2011-01-21 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Mile 88 Diner:
    hours: 5am-10pm
    uses: [eating, having coffee]
    rooms:
      dining room: [counter, booth, booth, pie case, jukebox]
  Tire Shop:
    hours: 7am-6pm
    uses: [getting a truck repaired]
    rooms:
      garage: [workbench, air compressor, tire rack, folding chair]
  General Store: {hours: 9am-7pm}
  Old Airstrip: {kind: outdoors}
residents:
  - name: Loretta Baca
    age: 56
    traits: unflappable, nosy, soft-hearted
    about: Loretta works the breakfast shift at the diner she owns; Loretta is the older sister of Ray Baca; Loretta saves a slice of pie every day for her friend Harlan Tibbs; Loretta has poured coffee for June Nakamura on every run for six years; Loretta is afraid the diner's well is going dry; Loretta can't stand the jukebox.
    works: {at: Mile 88 Diner, hours: 5:30am-1pm, doing: serving at the counter}
    knows: ["A highway patrolman told me the state may close our exit for repaving all through March."]
  - name: Ray Baca
    age: 50
    traits: quiet, handy, holds a grudge
    about: Ray fixes trucks at the tire shop; Ray is the kid brother of Loretta Baca; Ray lent Harlan Tibbs two thousand dollars and watched him spend it on a telescope; Ray knows June Nakamura as a customer who pays on time; Ray is saving up to visit his daughter in Oregon; Ray hasn't had a beer in four years and doesn't talk about it.
    works: {at: Tire Shop, hours: 7am-6pm, doing: repairing trucks}
    routine:
      - {at: Mile 88 Diner, hours: 9:20-10:00, doing: taking his coffee break}
  - name: Harlan Tibbs
    age: 71
    traits: dreamy, long-winded, evasive about money
    about: Harlan is a retired mine surveyor who lives in a trailer; Harlan thinks the world of Loretta Baca; Harlan means to repay Ray Baca and resents being called a cheat in front of the whole diner; Harlan hopes to make a business of stargazing tours; Harlan's eyes are not what they were; Harlan hates the new floodlights over the pumps.
    routine:
      - {at: Mile 88 Diner, hours: 8:00-9:50, doing: lingering over eggs}
      - {at: General Store, hours: 10:00-10:20, doing: buying batteries}
      - {at: Mile 88 Diner, hours: 10:30-11:30, doing: lettering flyers}
    knows: ["I am putting on a free star party at the Old Airstrip on Saturday January 22 at 8 pm, and I hope for a crowd."]
  - name: June Nakamura
    age: 42
    traits: direct, independent, good-humored
    about: June hauls produce in her own rig and is stuck here until a water pump arrives; June is friends with Loretta Baca; June trusts nobody but Ray Baca with her engine; June wouldn't know Harlan Tibbs from Adam; June is wondering whether to give up the road; June is no good at sitting still.
    routine:
      - {at: Tire Shop, hours: 8:00-9:10, doing: looking over her engine}
      - {at: Mile 88 Diner, hours: 10:05-11:15, doing: catching up her logbook}
    knows: ["I need to get a birthday present in the mail to my father by Monday."]
