# starting village for our tabletop campaign
name: Thornwatch
start: 2024-10-02 08:00
duration: 3h
settings:
  reflect_after: 55
  talk_gap: 90
places:
  Gatehouse:
    uses: [paying the toll, standing watch]
    rooms:
      guardroom: [toll chest, brazier, bench]
  Smithy:
    hours: 7:00-18:00
    rooms:
      forge: [anvil, bellows, quenching barrel]
  Herb Garden: {kind: outdoors}
  Great Hall:
    rooms:
      hall: [long table, hearth, banner]
residents:
  - name: Hesper Dunmarrow
    age: 54
    traits: stern, dutiful, sleepless
    about: Hesper has captained the gate these twenty winters; Hesper is elder sister to Brannoc Dunmarrow, the smith; Hesper holds that Odo Quill's remedy lamed her best horse; Hesper has not the coin to pay the watch past midwinter.
    routine:
      - {at: Gatehouse, hours: 7:00-9:30, doing: counting the tolls}
      - {at: Smithy, hours: 9:45-11:00, doing: having her mail mended}
    knows:
      - A raven came at dawn to say that the Margravine will inspect the keep in five days.
  - name: Brannoc Dunmarrow
    age: 46
    traits: slow of speech, tender, superstitious
    about: Brannoc is the smith and would sooner make bells than blades; Brannoc has obeyed his sister Hesper Dunmarrow all his life; Brannoc is learning his letters from his friend Odo Quill; Brannoc dreads that his first bell will crack when rung.
    works: {at: Smithy, hours: 7:00-18:00, doing: polishing the new bell}
    knows:
      - I am holding a feast to name the new bell in the Great Hall tonight at 7 pm, and all within the walls are bidden.
  - name: Odo Quill
    age: 63
    traits: vain, learned, talkative
    about: Odo is the keep's herbalist and very nearly a wizard; Odo maintains that Hesper Dunmarrow's horse was lame already; Odo has no truer friend than Brannoc Dunmarrow; Odo frets because the moonwort has bloomed a month early.
    routine:
      - {at: Herb Garden, hours: 8:00-8:40, doing: gathering moonwort}
      - {at: Smithy, hours: 8:50-10:20, doing: drying herbs by the forge}
  - name: Yarrow Finch
    age: 24
    traits: bold, hungry, quick to laugh
    about: Yarrow is a wandering mapmaker and a stranger to all in Thornwatch; Yarrow seeks the road by which her father went north and never returned; Yarrow has four pennies and a broken compass; Yarrow mistrusts anyone in uniform.
    routine:
      - {at: Gatehouse, hours: 8:00-9:10, doing: haggling over the toll}
      - {at: Smithy, hours: 9:25-10:40, doing: asking about her compass}
