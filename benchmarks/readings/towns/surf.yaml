name: Karaka Bay
start: 2025-01-11 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Surf Club:
    hours: 7-19
    rooms:
      clubroom: [first aid kit, radio, couch, trophy cabinet]
  Main Beach: {kind: outdoors}
  Campground: {kind: outdoors, uses: [camping]}
  General Store: {hours: 7-19}
residents:
  - name: Hinewai Parata
    age: 41
    traits: staunch, funny, overcommitted
    about: >-
      Hinewai is the patrol captain at the surf club;
      Hinewai is Tama Parata's aunty and has him for the summer;
      Hinewai is dirty at Craig Dunlop for bulldozing a track through the dunes;
      Hinewai needs four grand for a new rescue boat motor and has no idea where to find it.
    routine:
      - {at: Surf Club, hours: 8:00-9:15, doing: checking the gear}
      - {at: Main Beach, hours: 9:25-12:00, doing: setting up the flags}
    knows:
      - I'm putting on a fundraiser barbecue at the Surf Club tonight at 6 pm and want the whole bay there.
  - name: Tama Parata
    age: 18
    traits: cheeky, lazy till it matters
    about: >-
      Tama is a rookie lifeguard;
      Tama reckons his aunty Hinewai Parata is harder on him than on anyone;
      Tama mows lawns for Craig Dunlop and actually likes the guy;
      Tama froze during a rescue last week and can't stop replaying it.
    routine:
      - {at: Surf Club, hours: 8:00-8:50, doing: waxing rescue boards}
      - {at: General Store, hours: 9:00-9:45, doing: getting a pie}
      - {at: Main Beach, hours: 9:55-12:00, doing: watching the swimmers}
  - name: Craig Dunlop
    age: 56
    traits: blustery, practical, wants to be liked
    about: >-
      Craig owns the campground;
      Craig says the dune track was for wheelchairs and Hinewai Parata never let him finish a sentence;
      Craig thinks Tama Parata is a good kid;
      Craig has had a washout of a summer and the rates are due.
    routine:
      - {at: Campground, hours: 8:00-8:55, doing: emptying the bins}
      - {at: General Store, hours: 9:05-10:00, doing: picking up gas bottles}
      - {at: Main Beach, hours: 10:15-11:00, doing: walking the dog}
  - name: Mele Fonua
    age: 34
    traits: thoughtful, soft-spoken
    about: >-
      Mele tests water for the regional council;
      Mele only pitched her tent last night and doesn't know any of the locals;
      Mele hates being the one with bad news;
      Mele never learned to swim and would like to.
    routine:
      - {at: Campground, hours: 8:00-8:50, doing: labelling sample jars}
      - {at: General Store, hours: 9:10-9:50, doing: buying ice}
      - {at: Main Beach, hours: 10:00-11:00, doing: taking water samples}
    knows:
      - The lab has found a toxin in the bay's mussels, so nobody should gather shellfish for a month.
timeline:
  - {at: "9:30", whisper: Craig, text: You remember the nearly new outboard motor sitting in your shed.}
