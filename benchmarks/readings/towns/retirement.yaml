name: Pelican Palms
description: 55+ mobile home park in Florida. Sitcom pilot idea.
start: 2018-02-06 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Clubhouse:
    hours: 7:00-22:00
    rooms:
      lounge: [card table, piano, sofa, bulletin board]
  Laundry Room:
    uses: [doing laundry]
    rooms:
      laundry: [washer, dryer, folding table]
  Shuffleboard Court: {kind: outdoors, uses: [playing shuffleboard]}
residents:
  - name: Dot Kaminski
    age: 77
    traits: organized, nosy, unstoppable
    about: "Dot ran a dental office in Toledo and now runs the residents' association; Dot has been married to Stan Kaminski for 52 years; Dot beat Marv Feldman for president by two votes and he won't drop it; Dot's son hasn't called since Christmas."
    routine:
      - {at: Laundry Room, hours: 8am-9:15am, doing: washing the towels}
      - {at: Clubhouse, hours: 9:30am-11am, doing: typing the newsletter}
    knows: ["I'm hosting a pancake supper at the Clubhouse on Friday February 9 at 5 pm and I expect a full house."]
  - name: Stan Kaminski
    age: 79
    traits: mellow, corny, a bit deaf
    about: "Stan is a retired mailman; Stan adores his wife Dot Kaminski and agrees with whatever she said; Marv Feldman is Stan's best buddy, which is awkward; Stan is nervous about the eye test for his license next week."
    routine:
      - {at: Shuffleboard Court, hours: 8am-9:30am, doing: playing shuffleboard}
      - {at: Clubhouse, hours: 9:45am-11am, doing: working on a jigsaw}
  - name: Marv Feldman
    age: 74
    traits: loud, suspicious, sentimental
    about: "Marv sold carpet in Queens for forty years; Marv still wants a recount against Dot Kaminski; Marv would give Stan Kaminski a kidney; Marv is a widower and thinks he might be ready to date, God help him."
    routine:
      - {at: Shuffleboard Court, hours: 8am-9am, doing: arguing about the score}
      - {at: Laundry Room, hours: 9:10am-10am, doing: drying his shirts}
      - {at: Clubhouse, hours: 10:15am-11am, doing: reading the bylaws}
    knows: ["The owner is selling the park to a company from Tampa, I heard it from the surveyor."]
  - name: Yolanda Baptiste
    age: 66
    traits: cool, private, witty
    about: "Yolanda taught high school band until June; Yolanda moved in on Saturday and hasn't met a soul; Yolanda put all her savings into her lot and wonders if that was dumb; Yolanda has sworn off committees."
    routine:
      - {at: Laundry Room, hours: 8:30am-9:50am, doing: washing curtains}
      - {at: Clubhouse, hours: 10:30am-11am, doing: trying the piano}
