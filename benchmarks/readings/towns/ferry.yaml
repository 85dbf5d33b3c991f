name: Port Ansel
start: 1998-06-15 08:00
duration: 3h
settings:
  reflect_after: 55
  talk_gap: 90
places:
  Ferry Terminal:
    hours: 6:00-19:00
    rooms:
      waiting room: [ticket desk, bench, timetable, parcel shelf]
  Galley Cafe:
    hours: 7:00-17:00
    rooms:
      dining room: [counter, table, table, radio]
  Boat Shed:
    hours: 8:00-21:00
    uses: [repairing boats]
    rooms:
      workshop: [workbench, dory, tool rack]
  Shingle Beach: {kind: outdoors}
residents:
  - name: Moira Leblanc
    age: 47
    traits: sharp-eyed, chatty, loyal
    about: >-
      Moira sells tickets at the ferry terminal;
      Moira is the younger sister of Angus Rudderham and does his taxes;
      Moira has stayed friends with Denise Comeau whatever her brother thinks;
      Moira fears for her job if the talk of a bridge comes to anything;
      Moira gets seasick and has not been aboard in years.
    works: {at: Ferry Terminal, hours: 6:30-16:30, doing: selling tickets, days: Mon-Fri}
    knows:
      - Head office faxed this morning that the evening sailing will be dropped from July 1.
  - name: Angus Rudderham
    age: 59
    traits: gruff, patient with wood but not with people
    about: >-
      Angus builds wooden boats now that the cod are gone;
      Angus is the brother of Moira Leblanc;
      Angus blames Denise Comeau for outbidding him on their old skipper's wharf after he told her his price;
      Angus rents his spare cottage to Tomas Lindqvist and enjoys his questions more than he lets on;
      Angus has no buyer for the dory he spent all winter on;
      Angus will not touch fibreglass.
    routine:
      - {at: Ferry Terminal, hours: 8:00-9:10, doing: waiting for a parcel of copper nails}
      - {at: Galley Cafe, hours: 9:25-10:45, doing: having a late breakfast}
    knows:
      - I am launching my new dory from Shingle Beach on Wednesday June 17 at 4 pm, and anyone who helps carry her gets chowder.
  - name: Denise Comeau
    age: 49
    traits: ambitious, cheerful, tactless
    about: >-
      Denise runs whale-watching trips in the summer;
      Denise has been best friends with Moira Leblanc since school;
      Denise thinks she bought the wharf fairly and that Angus Rudderham has sulked long enough;
      Denise owes the bank more than anyone knows;
      Denise never says no to a game of cribbage.
    routine:
      - {at: Ferry Terminal, hours: 8:35-9:45, doing: putting out her leaflets}
      - {at: Galley Cafe, hours: 10:00-11:15, doing: going through her bookings}
  - name: Tomas Lindqvist
    age: 29
    traits: polite, earnest, absent-minded
    about: >-
      Tomas is here for the summer counting seabirds;
      Tomas is the tenant of Angus Rudderham and admires his work;
      Tomas and Denise Comeau have not been introduced;
      Tomas cannot work out why the terns are abandoning their nests;
      Tomas dislikes asking favours.
    routine:
      - {at: Galley Cafe, hours: 8:30-10:25, doing: copying out field notes}
      - {at: Ferry Terminal, hours: 10:35-11:15, doing: sending off samples}
    knows:
      - I would like to find someone with a boat who could take me out to Tern Rock this week.
