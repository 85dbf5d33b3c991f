name: Withy Ford
description: A grudge, a secret and two opposed causes in a river village. Nothing is scheduled.
start: 2024-09-12 08:00
duration: 38h
places:
  The Ferry Inn:
    hours: 8:00-23:00
    uses: [having coffee, eating lunch, having a pint]
    rooms: {bar: [bar, table, table, fireplace], kitchen: [stove, sink]}
  Village Shop:
    hours: 8:00-18:00
    uses: [buying groceries]
    rooms: {shop: [counter, shelves]}
  Boatyard:
    hours: 7:00-19:00
    uses: [mending boats]
    rooms: {shed: [workbench, tool rack]}
  The Green:
    kind: outdoors
    uses: [taking a walk, meeting neighbours]
    rooms: {lawn: [bench, footpath]}
residents:
  - name: Maud Tolley
    age: 63
    traits: proud, blunt
    about: Maud runs the ferry; Maud has not forgiven Victor for untying her boat in the spring flood; Ned is Maud's nephew; Iris is Maud's oldest friend.
    ties: {Poppy: 30}
    goals: [Stop the bridge that would put the ferry out of business.]
    routine:
      - {at: Boatyard, hours: 8:00-10:00, doing: greasing the ferry chain}
      - {at: The Ferry Inn, hours: 12:00-13:00, doing: eating lunch}
  - name: Victor Crane
    age: 51
    traits: smooth, touchy
    about: Victor keeps the village shop; Victor never touched Maud's boat, and resents her for blaming him; Victor is a friend of Sunil.
    ties: {Iris: 15, Ned: 15}
    goals: [Get the village to back a bridge over the river.]
    works: {at: Village Shop, hours: 8:00-12:00, doing: minding the counter}
    routine: [{at: The Ferry Inn, hours: 12:15-13:15, doing: eating lunch}]
  - name: Ned Tolley
    age: 24
    traits: anxious, kind
    about: Ned mends boats; Ned is devoted to his aunt Maud; Poppy is Ned's best friend.
    secrets: [I lost Maud's boat in the spring flood by tying it badly.]
    ties: {Iris: 30, Sunil: 15}
    goals: [Build a sailing dinghy.]
    works: {at: Boatyard, hours: 8:00-12:00, doing: mending boats}
    routine: [{at: The Ferry Inn, hours: 19:00-20:30, doing: having a pint}]
  - name: Poppy Lang
    age: 26
    traits: chatty, indiscreet
    about: Poppy serves at the inn; Poppy is a friend of Ned; Iris is Poppy's dear grandmother; Poppy is a friend of Victor.
    knows: [I heard that Victor has bought the land where the bridge would go.]
    works: {at: The Ferry Inn, hours: 11:00-21:00, doing: serving at the bar}
  - name: Iris Lang
    age: 74
    traits: shrewd, loyal
    about: Iris is the retired parish clerk; Iris dreads the traffic that a bridge would bring; Maud is Iris's oldest friend; Iris dotes on her granddaughter Poppy.
    memories: [The land where the bridge would go belongs to the church and has never been sold.]
    routine:
      - {at: Village Shop, hours: 9:00-9:45, doing: buying groceries}
      - {at: The Ferry Inn, hours: 15:00-16:00, doing: having tea}
  - name: Sunil Rao
    age: 39
    traits: earnest, hurried
    about: Sunil is the village doctor; Sunil once lost a patient while he waited for the ferry; Sunil is a friend of Victor; Sunil knows Maud.
    ties: {Iris: 30, Poppy: 30}
    routine:
      - {at: Village Shop, hours: 8:15-9:15, doing: buying the paper}
      - {at: The Ferry Inn, hours: 19:00-20:00, doing: having supper}
