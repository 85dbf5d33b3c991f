name: Wexley
description: A small college town, three weeks into the fall term.
start: 2025-09-18 08:00
duration: 3h
settings: {reflect_after: 55, talk_gap: 90}
places:
  - name: History Department
    hours: 7:30am-6pm
    uses: [marking essays, making copies]
    rooms: {common room: [desk, photocopier, sofa, kettle]}
  - name: Margin Books
    hours: 8am-9pm
    uses: [browsing books, having coffee]
    rooms: {shop: [counter, bookshelf, armchair, table]}
  - {name: College Green, kind: outdoors}
  - {name: Swimming Pool, hours: 6am-9pm}
  - {name: Noodle Bar, hours: 11am-10pm}
residents:
  - name: Miriam Adler
    age: 61
    traits: witty, impatient, generous in private
    about: Miriam teaches American history at the college; Miriam is married to Gus Whitlock; Miriam supervises the dissertation of Devon Pryce; Miriam considers Lucia Benavides careless and said so in a review of her book; Miriam has not written a page since spring; Miriam would rather do anything than sit on a committee.
    routine:
      - {at: Margin Books, hours: 8:00-8:40, doing: having her first coffee}
      - {at: History Department, hours: 8:55-12:00, doing: marking essays}
  - name: Gus Whitlock
    age: 64
    traits: mild, sociable, untidy
    about: Gus owns the secondhand bookshop; Gus is the husband of Miriam Adler; Gus sings in a choir with his friend Lucia Benavides and keeps out of her quarrel with his wife; Gus would like to retire next year but cannot find the moment to say so; Gus is fond of old railway maps.
    works: {at: Margin Books, hours: 8am-6pm, doing: pricing books at the counter}
    knows: [I am hosting an open poetry night at Margin Books on Saturday September 20 at 7 pm and so far have only two readers.]
  - name: Lucia Benavides
    age: 38
    traits: driven, charming, thin-skinned
    about: Lucia is an assistant professor of history; Lucia has not forgiven Miriam Adler for the review that sank her first book; Lucia is a choir friend of Gus Whitlock; Lucia sometimes runs with Devon Pryce; Lucia's tenure file is due in November; Lucia does not drink and finds receptions a trial.
    routine:
      - {at: History Department, hours: 8:00-9:45, doing: preparing handouts}
      - {at: Margin Books, hours: 10:00-11:00, doing: looking through the new stock}
    knows: [The dean's assistant let slip that the college archive will close for all of the spring term.]
  - name: Devon Pryce
    age: 27
    traits: anxious, thorough, self-mocking
    about: Devon is a fifth-year graduate student writing about canal workers; Devon looks up to his supervisor Miriam Adler, who has had his chapter since June; Devon is a running partner of Lucia Benavides; Devon has never met Gus Whitlock; Devon's funding ends in May; Devon bakes when he should be writing.
    routine:
      - {at: History Department, hours: 8:20-10:15, doing: scanning old payrolls}
      - {at: Margin Books, hours: 10:30-11:30, doing: hunting for a county atlas}
    knows: [I have to get a signed reference for a travel grant by Monday.]
