name: Kampung Sungai Lalang
start: 2022-01-08 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Relief Hall:
    uses: [collecting supplies, having breakfast]
    rooms:
      hall: [folding table, tea urn, donation boxes, camp bed]
  Motorcycle Workshop:
    uses: [repairing motorcycles]
    rooms:
      workshop: [motorcycle, tool chest, water pump]
  Health Clinic:
    hours: 8:00-13:00
    uses: [seeing the nurse]
residents:
  - name: Rohana Yusof
    age: 62
    traits: bossy, tireless, devout
    about: Rohana is a retired headmistress who has run the relief hall since the river flooded three weeks ago; she has not yet been able to face her own ruined house; she taught Faizal Hamid and still corrects him in public; she and Vincent Teoh quarrelled over who should get the donated mattresses
    works: {at: Relief Hall, hours: 7:00-16:00, doing: sorting donations}
    knows: ["A district officer will take flood aid claims at the Relief Hall on Monday January 10 at 9 am, and everyone must bring an identity card and photos of the damage."]
  - name: Vincent Teoh
    age: 50
    traits: gruff, sceptical, generous
    about: Vincent repairs motorcycles and lost most of his stock in the flood; he has been fixing the neighbours' bikes for nothing; he believes no government promise; he thinks Rohana Yusof plays favourites; he owes his mother's life to Faizal Hamid, who got her off the roof
    routine:
      - {at: Motorcycle Workshop, hours: 8:00-8:50, doing: draining a flooded engine}
      - {at: Relief Hall, hours: 9:00-10:10, doing: having tea and nasi lemak}
      - {at: Motorcycle Workshop, hours: 10:20-17:00, doing: scrubbing mud off his tools}
  - name: Kavitha Raman
    age: 33
    traits: precise, shy, conscientious
    about: Kavitha is the community nurse, posted here from Ipoh last year; she still feels like an outsider; Rohana Yusof has been kind to her and she worries about Rohana's blood pressure; she has not had a day off since December
    routine:
      - {at: Health Clinic, hours: 8:00-9:00, doing: counting medicines}
      - {at: Relief Hall, hours: 9:10-10:20, doing: checking on the evacuees}
      - {at: Health Clinic, hours: 10:30-13:00, doing: seeing patients}
    knows: ["The well behind the mosque has failed its water test, and nobody should drink from it."]
  - name: Faizal Hamid
    age: 23
    traits: cheerful, restless, easily embarrassed
    about: Faizal is a food delivery rider with no work until his bike runs again; he rescued eleven people in a borrowed boat and hates being called a hero; he hangs around the workshop of Vincent Teoh and would like to be his apprentice; he is still a little scared of Rohana Yusof
    routine:
      - {at: Motorcycle Workshop, hours: 8:00-8:45, doing: holding the torch for Vincent}
      - {at: Relief Hall, hours: 8:55-11:00, doing: carrying sacks of rice}
    knows: ["My grandmother's fridge and wardrobe are still stuck in the mud in her kitchen, and I need two people to help me shift them."]
