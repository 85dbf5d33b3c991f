name: Cafe
description: Three residents of Smallville on a Monday morning. One has a party in mind, and one has a crush.
town: smallville
start: 2023-02-13 08:00
duration: 3h

settings:
  reflect_after: 55   # the usual 150 takes most of a day to reach
  talk_gap: 90

# `about` is split at semicolons into first memories. The first clause says what the resident does.
residents:
  - name: Isabella Rodriguez
    age: 34
    traits: warm, chatty, bossy when busy
    home: Isabella's Flat
    sleeps: 22:30-6:30
    works: {at: Hobbs Cafe, hours: 7:30-18:00, doing: serving customers}
    about: >-
      Isabella runs Hobbs Cafe;
      Isabella is a close friend of Maria Lopez;
      Isabella is a friend of Klaus Mueller, who lets his coffee go cold;
      Isabella is testing a recipe for orange and almond cake;
      Isabella worries that the cafe's rent will go up this spring.
    knows:
      - I am throwing a Valentine's Day party at Hobbs Cafe on February 14 from 5 pm to 7 pm, and I want to invite everyone.

  - name: Maria Lopez
    age: 21
    traits: lively, curious, a tease
    home: Oak Hill Dorm/Maria's room
    routine:
      - {at: Hobbs Cafe, hours: 8:00-9:00, doing: having breakfast}
      - {at: Oak Hill College, hours: 9:00-12:00, doing: studying physics in the library}
      - {at: Oak Hill College, hours: 13:00-18:00, doing: working in the optics lab, days: Mon}
    about: >-
      Maria studies physics at Oak Hill College;
      Maria is a close friend of Isabella Rodriguez;
      Maria has a secret crush on Klaus Mueller;
      Maria is building a small telescope for an optics class;
      Maria loves streaming video games late at night.

  - name: Klaus Mueller
    age: 20
    traits: earnest, friendly, absent-minded
    home: Oak Hill Dorm/Klaus's room
    routine:
      - {at: Oak Hill College, hours: 8:00-10:00, doing: writing his paper in the library}
      - {at: Hobbs Cafe, hours: 10:00-12:00, doing: reading over a coffee}
      - {at: Oak Hill College, hours: 13:00-18:00, doing: attending seminars, days: Mon}
    about: >-
      Klaus studies sociology at Oak Hill College;
      Klaus is a good friend of Maria Lopez;
      Klaus is a friend of Isabella Rodriguez and drinks his coffee at her cafe;
      Klaus is writing a research paper on gentrification;
      Klaus wants to interview shopkeepers about rising rents.

timeline:
  - {at: 2023-02-13 09:30, set: Hobbs Cafe/stove, state: on fire}

track:
  party:
    news: Isabella is throwing a Valentine's Day party at Hobbs Cafe
    at: Hobbs Cafe
    from: 2023-02-14 17:00
    to: 2023-02-14 19:00
