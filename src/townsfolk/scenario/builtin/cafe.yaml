name: Cafe
description: Three residents of Smallville on a Monday morning. Small enough for a first run.
town: smallville
start: 2023-02-13 08:00
duration: 3h

residents:
  - name: Isabella Rodriguez
    age: 34
    traits: warm, chatty, bossy when busy
    home: Isabella's Flat
    sleeps: 22:30-6:30
    works: {at: Hobbs Cafe, hours: 7:30-16:00, doing: serving customers at the counter}
    about: >-
      Isabella runs Hobbs Cafe;
      Isabella is a close friend of Maria Lopez;
      Isabella knows Klaus Mueller as a regular customer;
      Isabella is testing a recipe for orange and almond cake;
      Isabella remembers the usual order of every regular.
    knows:
      - I am throwing a Valentine's Day party at Hobbs Cafe on February 14 from 5 pm to 7 pm, and I want to invite everyone.

  - name: Maria Lopez
    age: 21
    traits: lively, curious, talks fast
    home: Oak Hill Dorm/Maria's room
    routine:
      - {at: Hobbs Cafe, hours: 8:30-10:00, doing: studying physics over breakfast}
    about: >-
      Maria studies physics at Oak Hill College;
      Maria is a close friend of Isabella Rodriguez;
      Maria is a dorm mate of Klaus Mueller;
      Maria has a secret crush on Klaus Mueller;
      Maria is building a small telescope for an optics class.

  - name: Klaus Mueller
    age: 20
    traits: earnest, absent-minded, asks many questions
    home: Oak Hill Dorm/Klaus's room
    routine:
      - {at: Hobbs Cafe, hours: 9:00-10:30, doing: reading over a coffee}
    about: >-
      Klaus studies sociology at Oak Hill College;
      Klaus is writing a research paper on gentrification;
      Klaus is a dorm mate of Maria Lopez;
      Klaus is a regular customer of Isabella Rodriguez;
      Klaus wants to interview shopkeepers about rising rents.

track:
  party:
    news: Isabella is throwing a Valentine's Day party at Hobbs Cafe
    at: Hobbs Cafe
    from: 2023-02-14 17:00
    to: 2023-02-14 19:00
