name: Alder Court
description: A six-storey rental block on a busy city avenue.
start: 2023-10-10 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Laundry:
    hours: 6am-10pm
    uses: [washing clothes]
    rooms:
      laundry room: [washing machine, washing machine, dryer, folding table, bench]
  Corner Deli:
    hours: 7am-8pm
    uses: [having coffee, buying groceries]
    rooms:
      shop: [counter, coffee machine, table, shelves]
  Roof Garden: {kind: outdoors}
  Branch Library: {hours: 10am-7pm}
residents:
  - name: Yolanda Ferreira
    age: 54
    traits: warm, bossy, organised
    about: Yolanda owns the deli on the ground floor; Yolanda is the mother of Nico Ferreira; Yolanda has traded crime novels with Walter Okafor for fifteen years; Yolanda knows Hana Sorensen only as a regular who always looks tired; Yolanda's lease runs out in January and the landlord is not returning her calls; Yolanda hates to see food thrown away.
    works: {at: Corner Deli, hours: 7am-6pm, doing: minding the counter}
    knows:
      - The mail carrier told me that surveyors were measuring our building last week for a buyer.
  - name: Walter Okafor
    age: 73
    traits: formal, exacting, lonely
    about: Walter is a retired subway dispatcher who chairs the tenants' association; Walter is a close friend of Yolanda Ferreira; Walter reported Nico Ferreira to the landlord for drumming at night and is not sorry; Walter is trying to get the elevator repaired before his knees give out; Walter grows peppers on the roof; Walter does not trust anything that needs an app.
    routine:
      - {at: Corner Deli, hours: 8:00-9:00, doing: reading the paper over coffee}
      - {at: Laundry, hours: 9:15-10:45, doing: washing his shirts}
    knows:
      - I am holding a tenants' meeting about the elevator in the Roof Garden on Thursday October 12 at 5 pm, and I want every floor represented.
  - name: Nico Ferreira
    age: 23
    traits: funny, restless, quick to take offence
    about: Nico drums in a wedding band on weekends; Nico is the son of Yolanda Ferreira; Nico had to pay a 300 dollar fine because Walter Okafor complained about him instead of knocking; Nico is hunting for a cheap place to rehearse; the last thing Nico wants is to take over the deli.
    routine:
      - {at: Corner Deli, hours: 8:30-9:40, doing: eating breakfast}
      - {at: Laundry, hours: 9:50-11:00, doing: washing his stage clothes}
  - name: Hana Sorensen
    age: 36
    traits: reserved, observant, wry
    about: Hana translates medical manuals from home; Hana moved into 4C in August after her divorce; Hana waters the peppers of her neighbor Walter Okafor and has grown fond of him; Hana has never spoken to Nico Ferreira; Hana is two weeks behind on a deadline; Hana is not comfortable in crowds.
    routine:
      - {at: Laundry, hours: 8:45-10:20, doing: waiting for her wash}
      - {at: Corner Deli, hours: 10:30-11:30, doing: proofreading over a coffee}
    knows:
      - I need someone to help me carry a bookcase up four flights this week.
