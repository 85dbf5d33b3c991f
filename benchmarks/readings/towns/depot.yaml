name: Zajezdnia Street
start: 2009-11-18 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Tram Depot:
    uses: [repairing trams]
    rooms:
      shed: [old tram, workbench, lockers]
  Dispatch Office:
    hours: 5:00-22:00
    rooms:
      office: [desk, rota board, kettle, chair]
  Newsstand:
    hours: 6:00-18:00
    uses: [buying tickets, buying a paper]
residents:
  - name: Bożena Wójcik
    age: 53
    traits: sarcastic, efficient
    about: dispatcher at the depot, Bożena has done the rota for 19 years; big sister of Marek Wójcik; can't stand Ryszard Król since he called her a management spy during the strike; her daughter wants her to move to Dublin and she keeps not answering
    works: {at: Dispatch Office, hours: 6:00-14:00, doing: redoing the rota}
    knows: [Line 14 is being replaced by buses from January.]
  - name: Marek Wójcik
    age: 44
    traits: gentle, disorganised
    about: Marek is a tram mechanic; has spent 3 years restoring a 1950s tram with his mate Ryszard Król; sleeps on his sister Bożena Wójcik's sofa since the divorce; worried his son finds their weekends boring
    routine:
      - {at: Dispatch Office, hours: 8:00-8:40, doing: signing for parts}
      - {at: Tram Depot, hours: 8:50-14:00, doing: rewiring the old tram}
    knows: ["I am unveiling the restored tram at the Tram Depot on Saturday November 21 at noon, families invited."]
  - name: Ryszard Król
    age: 61
    traits: pompous, loyal, argumentative
    about: Ryszard drives line 14 and is the union rep; best friend of Marek Wójcik; knows he was wrong about Bożena Wójcik but has never apologised to anyone in his life; dreads retiring
    routine:
      - {at: Newsstand, hours: 8:00-8:45, doing: reading the headlines for free}
      - {at: Tram Depot, hours: 8:55-9:55, doing: giving advice}
      - {at: Dispatch Office, hours: 10:05-11:00, doing: complaining about his shifts}
  - name: Oksana Hnatiuk
    age: 29
    traits: determined, formal
    about: Oksana is a trainee driver and this is her first day; drove trolleybuses in Lviv; hasn't met any of them yet; her permit depends on passing probation and she is nervous about her Polish
    routine:
      - {at: Newsstand, hours: 8:00-8:30, doing: buying a street map}
      - {at: Dispatch Office, hours: 8:40-9:20, doing: filling in forms}
      - {at: Tram Depot, hours: 9:30-11:00, doing: learning the controls}
