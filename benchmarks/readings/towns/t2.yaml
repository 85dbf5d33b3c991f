name: Harlan Crossing
start: 1998-10-06 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  KHRL Radio:
    hours: 5:00-20:00
    rooms:
      front office: [desk, fax machine, couch, coffee pot]
      studio: [microphone, mixing board, record shelf]
  Ortega Tire:
    hours: 7:30-17:30
    uses: [getting a tire fixed]
  Bluebird Diner:
    hours: 6:00-15:00
    uses: [having breakfast, having coffee]
residents:
  - name: Walt Dunleavy
    age: 68
    traits: folksy, vain, sentimental
    about: Walt has hosted the morning show on a small Nebraska AM station since 1964. He is going deaf in one ear and bluffs his way through the call-ins. He hired Denise Kowalczyk out of high school and still forgets that she is now his boss. He goes fishing with Ruben Ortega most Sundays.
    routine:
      - {at: KHRL Radio, hours: 6:00-9:15, doing: hosting the morning show}
      - {at: Bluebird Diner, hours: 9:30-11:00, doing: eating pie at the counter}
  - name: Denise Kowalczyk
    age: 42
    traits: brisk, anxious, honest
    about: Denise manages the station and sells all its advertising. She is raising twin boys alone. She is fond of Walt Dunleavy and tired of covering for him. Things have been frosty with Ruben Ortega since she sent him a final notice over an unpaid bill.
    routine:
      - {at: KHRL Radio, hours: 8:00-10:00, doing: going through the accounts}
      - {at: Ortega Tire, hours: 10:15-11:00, doing: waiting for a flat to be patched}
    knows: ["The owner is selling KHRL to a chain in Omaha, and the local morning show will end on December 31."]
  - name: Ruben Ortega
    age: 55
    traits: proud, hardworking, quick-tempered
    about: Ruben owns the tire shop and has sponsored the farm report for twenty years. Business has been poor since the bypass opened. He felt humiliated by the letter from Denise Kowalczyk. He is an old friend of Walt Dunleavy and the uncle of Marisol Vega, whom he helped bring up.
    works: {at: Ortega Tire, hours: 7:30-17:30, doing: mounting tires}
  - name: Marisol Vega
    age: 19
    traits: bright, impatient, funny
    about: Marisol waits tables at the diner and helps at the station for no pay. She wants to be a sports announcer. She idolizes Walt Dunleavy. She is afraid her uncle Ruben Ortega expects her to stay and keep his books.
    routine:
      - {at: Ortega Tire, hours: 8:00-8:25, doing: dropping off her uncle's lunch}
      - {at: KHRL Radio, hours: 8:35-9:10, doing: filing tapes}
      - {at: Bluebird Diner, hours: 9:20-15:00, doing: waiting tables}
    knows:
      - I have won a full scholarship to study broadcasting in Lincoln, starting in January.
      - I need to borrow a car on Friday to take my papers to Lincoln.
