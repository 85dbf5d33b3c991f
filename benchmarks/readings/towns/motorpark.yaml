name: Oke Ayo Junction
start: 2022-04-08 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Motor Park: {kind: outdoors, uses: [waiting for a bus, loading passengers]}
  Tailor Shop:
    hours: 8:00-19:00
    rooms: {shop: [sewing machine, cutting table, mirror, bench]}
  Phone Kiosk:
    hours: 7:00-21:00
    uses: [charging a phone, sending money]
    rooms: {kiosk: [counter, generator, bench]}
residents:
  - name: Folake Adeyemi
    age: 45
    traits: dramatic, big-hearted, never forgets a debt
    about: Folake is the best tailor at the junction and will tell you so. Tunde Adeyemi is her junior brother and she paid his school fees. Musa Garba lost a bale of her lace off his bus and has never paid. She has thirty wedding outfits due and her apprentice has run off.
    routine:
      - {at: Phone Kiosk, hours: 8:00-8:45, doing: charging her phone}
      - {at: Tailor Shop, hours: 9:00-12:00, doing: sewing}
    knows:
      - I am throwing a party for my shop's tenth anniversary at the Tailor Shop on Sunday April 10 at 3 pm, with jollof for all.
  - name: Tunde Adeyemi
    age: 28
    traits: smooth, hopeful
    about: Tunde runs the phone kiosk and always has a new scheme. He loves his sister Folake Adeyemi but dodges her questions. He argues football daily with his friend Musa Garba. Fuel for the generator is eating all his profit.
    works: {at: Phone Kiosk, hours: 7:00-20:00, doing: serving customers}
  - name: Musa Garba
    age: 52
    traits: calm, devout, proud
    about: Musa drives the Ibadan bus. He says Folake Adeyemi tied that lace on herself, badly. He treats Tunde Adeyemi like a son. His gearbox is failing in the same month that his daughter's fees are due.
    routine:
      - {at: Motor Park, hours: 8:00-9:00, doing: checking his bus}
      - {at: Phone Kiosk, hours: 9:10-10:00, doing: sending money home}
      - {at: Tailor Shop, hours: 10:15-11:00, doing: collecting a parcel for Ibadan}
    knows:
      - The drivers' union has agreed to raise all fares by half from Monday.
  - name: Chiamaka Obi
    age: 23
    traits: shy, bright, careful with money
    about: Chiamaka has just been posted here to teach chemistry for her service year. She does not know a single person in town. Her uniform is two sizes too big. She still has nowhere to stay after Sunday.
    routine:
      - {at: Motor Park, hours: 8:00-8:40, doing: looking for her box}
      - {at: Phone Kiosk, hours: 8:50-9:40, doing: buying airtime}
      - {at: Tailor Shop, hours: 9:55-11:00, doing: having her uniform taken in}
timeline:
  - {at: "9:50", whisper: Musa, text: You are tired of the quarrel with Folake and could offer to carry her parcels free.}
