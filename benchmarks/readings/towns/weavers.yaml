name: Santa Rosa de Pampallacta
start: 2021-06-14 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  - name: Weaving Cooperative
    hours: 8:00-17:00
    uses: [weaving, selling cloth]
    rooms:
      workroom: [loom, loom, dye pot, wool basket]
  - name: Plaza
    kind: outdoors
  - name: Radio Station
    hours: 6:00-14:00
    uses: [leaving a message]
    rooms:
      studio: [microphone, desk, chair]
  - name: Alpaca Corral
    kind: outdoors
residents:
  - name: Justina Quispe
    age: 57
    traits: patient, firm
    about: Justina is a weaver and president of the cooperative; Justina is the mother of Edwin Quispe; Justina is angry with Hilario Mamani because he sold his best wool to a trader from the city; Justina is afraid that no young person will learn the old patterns.
    routine:
      - {at: Plaza, hours: 8:00-8:50, doing: spinning in the sun}
      - {at: Weaving Cooperative, hours: 9:00-12:00, doing: weaving a shawl}
    knows:
      - I am holding a dyeing day with a shared lunch at the Weaving Cooperative on June 16 at 10 am.
  - name: Edwin Quispe
    age: 24
    traits: lively, impatient
    about: Edwin reads the messages on the village radio; Edwin is the son of Justina Quispe and the godson of Hilario Mamani; Edwin is tired of carrying words between the two of them; Edwin is saving to study journalism in Cusco.
    routine:
      - {at: Radio Station, hours: 7:00-9:50, doing: preparing the announcements}
      - {at: Weaving Cooperative, hours: 10:05-11:00, doing: helping with the accounts}
    knows:
      - The weather service says the hardest frost in ten years will come on Thursday night.
  - name: Hilario Mamani
    age: 62
    traits: quiet, stubborn, honest
    about: Hilario keeps eighty alpacas; Hilario sold his wool outside to pay for his wife's operation and is too proud to explain it to Justina Quispe; Hilario is the godfather of Edwin Quispe; Hilario has six newborn animals and a shelter with no roof.
    routine:
      - {at: Plaza, hours: 8:10-8:55, doing: looking for someone to lend roof sheets}
      - {at: Radio Station, hours: 9:05-9:55, doing: leaving a message for his brother}
      - {at: Alpaca Corral, hours: 10:10-12:00, doing: checking the young animals}
  - name: Paola Benavides
    age: 32
    traits: friendly, hurried, anxious
    about: Paola is a government vet from Lima; Paola has never been to this village and knows nobody; Paola speaks poor Quechua and is ashamed of it; Paola must vaccinate three hundred animals by Friday and the altitude gives her headaches.
    routine:
      - {at: Plaza, hours: 8:20-9:00, doing: unloading her cool box}
      - {at: Radio Station, hours: 9:10-9:50, doing: asking for an announcement}
      - {at: Weaving Cooperative, hours: 10:00-11:00, doing: buying warm gloves}
