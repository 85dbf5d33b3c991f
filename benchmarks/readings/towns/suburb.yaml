name: Wattle Glen Heights
description: An outer suburb of Melbourne, at the far end of the bus route.
start: 2025-03-12 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  Truong House: {kind: home}
  Corner Milk Bar:
    hours: 6:30-18:00
    rooms: {shop: [counter, fridge, table, coffee machine]}
  Neighbourhood House:
    hours: 8:00-21:00
    rooms: {main room: [trestle table, sofa, urn, bookshelf]}
  Banksia Park: {kind: outdoors}
  Medical Centre:
    hours: 8:00-19:00
    rooms: {reception: [desk, chair, computer]}
residents:
  - name: Hanh Truong
    age: 56
    traits: shrewd, chatty, thrifty
    about: Hanh owns the Corner Milk Bar and opens it every morning; Hanh is the aunt of Kevin Truong, who lives in her back bungalow; Hanh has swapped cuttings and gossip with her friend Maureen Doyle for twenty years; Hanh finds Stavros Pappas good company in small doses; Hanh lies awake over the supermarket going up by the station; Hanh is no great lover of dogs.
    home: Truong House
    works: {at: Corner Milk Bar, hours: 6:30-13:00, doing: minding the shop}
    knows: [The 386 bus will stop running on Sundays from April.]
  - name: Maureen Doyle
    age: 64
    traits: organised, forthright, easily slighted
    about: Maureen coordinates the Neighbourhood House three mornings a week; Maureen tells Hanh Truong things she tells nobody else; Maureen has not waved to her neighbour Stavros Pappas since he felled her jacaranda while she was in Bali; Maureen used to babysit Kevin Truong; Maureen must double the attendance figures or lose the council's money; Maureen will cross town for a trivia night.
    works: {at: Neighbourhood House, hours: 9:00-12:30, doing: sorting out the term's bookings, days: [Mon, Wed, Fri]}
    routine:
      - {at: Corner Milk Bar, hours: 8:00-8:45, doing: having a flat white}
    knows: [I am running a plant swap at the Neighbourhood House on March 15 at 10 am and I need all the people I can get.]
  - name: Stavros Pappas
    age: 70
    traits: loud, handy, never wrong
    about: Stavros is a retired concreter; Stavros reckons Maureen Doyle owes him for the drains her tree cracked, not the other way round; Stavros buys his paper from Hanh Truong and stays to explain it to her; Stavros has never spoken to Kevin Truong; Stavros is building a pizza oven for grandchildren who seldom visit; Sitting through meetings is not for Stavros.
    routine:
      - {at: Banksia Park, hours: 8:00-8:45, doing: walking off his bad knee}
      - {at: Corner Milk Bar, hours: 9:00-10:00, doing: going through the paper}
      - {at: Neighbourhood House, hours: 10:15-11:30, doing: mending things for the tool library}
  - name: Kevin Truong
    age: 23
    traits: shy, funny, a worrier
    about: Kevin works afternoons on reception at the Medical Centre; Kevin boards with his aunt Hanh Truong and is not allowed to pay rent; Kevin still can't call Maureen Doyle by her first name; Kevin is resitting the paramedic entrance test in May; Kevin has failed to give up energy drinks; Kevin would watch any sport but cricket.
    home: Truong House
    works: {at: Medical Centre, hours: 12:00-19:00, doing: answering the phones, days: weekdays}
    routine:
      - {at: Corner Milk Bar, hours: 8:00-9:30, doing: stocking the fridge for his aunt}
      - {at: Neighbourhood House, hours: 9:45-11:15, doing: studying}
    knows: [I want to borrow a ute this weekend to pick up a second-hand desk.]
