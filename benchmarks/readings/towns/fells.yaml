name: High Skelder
start: 2019-03-13 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Farm Supplies:
    hours: 7:30-12:30
    uses: [buying feed, ordering fencing]
    rooms: {shop: [counter, feed sacks, scales, stool]}
  Reading Room:
    hours: 8am-10pm
    uses: [having tea, reading the papers]
    rooms: {hall: [long table, tea urn, bookshelf, stove]}
  Sheep Pens: {kind: outdoors}
  The Drovers Arms: {hours: 12:00-23:00}
residents:
  - name: Edith Garsdale
    age: 67
    traits: dry, proud, slow to forgive
    about: >-
      Edith keeps two hundred Swaledale ewes on the top farm;
      Edith is the aunt of Robbie Garsdale and half raised him;
      Edith has had no time for Colin Thwaite since his dog got among her ewes last spring and he would not pay for the six she lost;
      Edith doubts her hip will see her through another lambing;
      Edith cannot abide being fussed over.
    routine:
      - {at: Farm Supplies, hours: 8:00-8:45, doing: ordering lambing supplies}
      - {at: Sheep Pens, hours: 9:00-10:00, doing: sorting ewes}
      - {at: Reading Room, hours: 10:15-11:15, doing: having a pot of tea}
    knows: [I need to find someone to sit up nights with the ewes for the first two weeks of April.]
  - name: Colin Thwaite
    age: 58
    traits: talkative, stubborn, careful with money
    about: >-
      Colin runs the farm supply shop;
      Colin still says it was never his dog that killed the ewes of Edith Garsdale;
      Colin plays darts with Robbie Garsdale and counts him a friend;
      Colin is losing trade to a firm that delivers from the valley;
      Colin loves brass band music;
      Colin has never met Priya Raman.
    works: {at: Farm Supplies, hours: 7:30-12:30, doing: serving at the counter}
    knows: [I am running a quiz at The Drovers Arms on Friday March 15 at 7 pm for the mountain rescue and need more teams.]
  - name: Robbie Garsdale
    age: 26
    traits: easygoing, avoids quarrels
    about: >-
      Robbie builds and mends dry stone walls;
      Robbie is the nephew of Edith Garsdale;
      Robbie is on the darts team with his friend Colin Thwaite;
      Robbie showed Priya Raman round the farms in her first week and they get on well;
      Robbie has been offered a season in New Zealand and has not told his aunt;
      Robbie is no great lover of sheep.
    routine:
      - {at: Farm Supplies, hours: 8:15-9:30, doing: picking out gate fittings}
      - {at: Reading Room, hours: 9:45-11:00, doing: writing up his invoices}
  - name: Priya Raman
    age: 31
    traits: brisk, curious, kind
    about: >-
      Priya is the new vet for the upper dale;
      Priya looks after the flock of Edith Garsdale and is a little afraid of her;
      Robbie Garsdale is the only friend Priya has made here so far;
      Priya worries that the farmers ring her predecessor behind her back;
      Priya swims in the tarn whatever the weather.
    works: {at: Sheep Pens, hours: 8:00-17:00, doing: taking blood samples from ewes}
    routine:
      - {at: Reading Room, hours: 10:10-11:00, doing: warming up over her notes}
    knows: [I heard that the council will shut Skelder Bridge for three weeks from March 25.]
