name: Yukinoyu
start: 2016-01-21 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Matsuya Inn:
    rooms:
      lobby: [front desk, stove, sofa, shoe rack]
  Bathhouse:
    hours: 6:00-21:00
    uses: [bathing, warming up]
    rooms:
      rest room: [bench, milk fridge, massage chair]
  Tofu Shop:
    hours: 7:00-16:00
    rooms:
      shop: [counter, water trough, stool]
residents:
  - name: Fumiko Matsuda
    age: 68
    traits: gracious, unbending
    about: >-
      Fumiko is the fourth generation to keep the Matsuya Inn;
      Fumiko is the mother of Ren Matsuda and finds fault with him because she cannot say she is glad he is home;
      Fumiko has been cold to Goro Ishii ever since he voted to pipe spring water to the big hotel;
      Fumiko has only three bookings for February.
    works: {at: Matsuya Inn, hours: 6:30-20:00, doing: minding the front desk}
    knows:
      - I am holding a rice-cake pounding at the Matsuya Inn on Saturday January 23 at 11 am and hope the whole village will come.
  - name: Ren Matsuda
    age: 35
    traits: self-mocking, kind, indecisive
    about: >-
      Ren cleans the bathhouse since losing his office job in Osaka;
      Ren is the son of Fumiko Matsuda and is not sure he wants her inn;
      Ren goes fishing with Goro Ishii, who is like an uncle to him;
      Ren has ideas for a website that he has shown to nobody.
    routine:
      - {at: Matsuya Inn, hours: 8:00-8:45, doing: feeding the stove}
      - {at: Bathhouse, hours: 9:00-11:00, doing: scrubbing buckets}
  - name: Goro Ishii
    age: 70
    traits: jolly, nosy, thick-skinned
    about: >-
      Goro makes tofu and hears everything first;
      Goro was at school with Fumiko Matsuda and misses being her friend;
      Goro thinks the world of Ren Matsuda;
      Goro has no one to take over his shop.
    routine:
      - {at: Tofu Shop, hours: 7:00-8:45, doing: pressing tofu}
      - {at: Matsuya Inn, hours: 8:55-9:45, doing: delivering tofu}
      - {at: Bathhouse, hours: 10:00-11:00, doing: resting his back}
    knows:
      - The pass road closes at six tonight for snow and no buses will run tomorrow.
  - name: Clara Meier
    age: 27
    traits: curious, direct
    about: >-
      Clara is a Swiss illustrator travelling alone;
      Clara arrived last night and knows none of the villagers;
      Clara is a month late with a picture book and has not drawn a page she likes;
      Clara plans to catch the bus tomorrow.
    routine:
      - {at: Matsuya Inn, hours: 8:00-9:30, doing: sketching by the stove}
      - {at: Bathhouse, hours: 9:45-11:00, doing: warming up}
