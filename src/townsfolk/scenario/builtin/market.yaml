name: Cobble Cross
description: Market day, with two stalls, a debt and a vote. What comes of them is up to the residents.
start: 2024-06-15 08:00
duration: 6h
mechanisms: {things: {hours_to_pay: 3}}
places:
  Bread Stall:
    hours: 8:00-13:00
    uses: [buying bread]
    rooms: {stall: [counter, bench]}
    sells: {loaf: 3, birthday cake: 12}
  Tool Stall:
    hours: 8:00-13:00
    uses: [buying tools]
    rooms: {stall: [counter, tool rack]}
    sells: {spade: 15, fishing line: 4}
  Corn Hall:
    hours: 8:00-18:00
    uses: [having tea, meeting neighbours]
    rooms: {hall: [table, table, bench]}
votes:
  market warden: {options: [Bea Marsh, Otto Lind], at: Corn Hall, from: 11:00, to: 13:30}
residents:
  - name: Bea Marsh
    age: 48
    traits: brisk, fair
    about: Bea keeps the bread stall; Bea wants lower rents for the stalls; Una is Bea's best friend; Bea thinks Otto a skinflint.
    has: {money: 40}
    works: {at: Bread Stall, hours: 8:00-12:00, doing: selling bread}
    routine: [{at: Corn Hall, hours: 12:15-14:00, doing: having tea}]
  - name: Otto Lind
    age: 59
    traits: thrifty, stern
    about: Otto keeps the tool stall; Otto never forgets what he is owed; Hugh is Otto's oldest friend; Otto has known Rory for years.
    has: {money: 90}
    works: {at: Tool Stall, hours: 8:00-12:00, doing: selling tools}
    routine: [{at: Corn Hall, hours: 12:15-14:00, doing: having tea}]
  - name: Rory Quill
    age: 27
    traits: charming, careless
    about: Rory does odd jobs and spends his mornings fishing; Rory resents Otto for nagging him; Rory is a friend of Pia.
    has: {money: 8, rowing boat: 1}
    owes: {Otto: 20}
    routine: [{at: Corn Hall, hours: 12:00-14:00, doing: having tea}]
  - name: Pia Sandell
    age: 34
    traits: loving, harried
    about: Pia cleans the hall and is bringing up a son alone; her son turns seven tomorrow; Pia is a friend of Una; Pia is a friend of Rory.
    has: {money: 5}
    knows: [I must buy a birthday cake this morning.]
    routine: [{at: Corn Hall, hours: 11:00-14:00, doing: sweeping the floor}]
  - name: Una Brook
    age: 66
    traits: generous, chatty
    about: Una is a retired teacher; Una has run out of bread; Bea is Una's best friend; Una is very fond of Pia.
    has: {money: 60}
    routine: [{at: Corn Hall, hours: 9:30-14:00, doing: knitting}]
  - name: Hugh Dray
    age: 61
    traits: gruff, loyal
    about: Hugh grows leeks; Hugh snapped his spade yesterday; Otto is Hugh's oldest friend; Hugh distrusts Bea.
    has: {money: 25}
    routine: [{at: Corn Hall, hours: 12:30-14:00, doing: having tea}]
