name: Kestrel Ridge Station
start: 2016-06-17 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Galley:
    uses: [eating, having coffee]
    rooms:
      mess: [long table, coffee machine, stove, whiteboard]
  Ice Lab:
    uses: [cutting ice cores]
    rooms:
      lab: [band saw, core rack, computer]
  Power House:
    uses: [servicing the generators]
    rooms:
      engine room: [generator, workbench, fuel gauge]
residents:
  - name: Helen Rautio
    age: 56
    traits: calm, reserved, fair
    about: Helen is the doctor and winter leader at this Antarctic station; this is her fifth winter and she has promised her wife it is the last; she trusts Wiremu Parata completely after three seasons together; she finds Anand Iyer exhausting but tries not to show it
    routine:
      - {at: Power House, hours: 8:00-8:45, doing: doing the weekly safety round}
      - {at: Galley, hours: 9:30-11:00, doing: writing the monthly report over coffee}
    knows: ["Head office emailed last night that the first flight out has been put back from October to late November."]
  - name: Wiremu Parata
    age: 47
    traits: dry, stubborn, practical
    about: Wiremu is the station's diesel mechanic and used to work on trawlers; he has been short with Anand Iyer since Anand left a heater on all night in May; he plays cribbage with Helen Rautio every evening; he is counting the days until his daughter's wedding on November 5
    routine:
      - {at: Power House, hours: 8:00-9:30, doing: changing fuel filters}
      - {at: Galley, hours: 9:40-10:45, doing: taking his morning break}
    knows: ["I need a second pair of hands at the Power House at 3 pm today to swap a water pump, because my shoulder is playing up."]
  - name: Anand Iyer
    age: 27
    traits: talkative, eager, absent-minded
    about: Anand is a glaciology PhD student on his first winter; he has been sleeping badly since the sun went down; he would like to get back on good terms with Wiremu Parata and does not know how; Josie Tremblay is his closest friend here and is teaching him to bake
    routine:
      - {at: Galley, hours: 8:00-8:30, doing: eating a late breakfast}
      - {at: Ice Lab, hours: 8:40-9:35, doing: labelling samples}
      - {at: Galley, hours: 9:45-10:50, doing: warming up with tea}
  - name: Josie Tremblay
    age: 35
    traits: loud, warm, nosy
    about: Josie is the cook; she took the job to pay off the debts of her failed restaurant in Halifax; she treats Anand Iyer like a kid brother; she thinks Helen Rautio keeps too much from the crew
    works: {at: Galley, hours: 6:30-14:00, doing: making soup and bread}
    knows: ["The first tomatoes have ripened in the grow box, and there is exactly one for each of us."]
