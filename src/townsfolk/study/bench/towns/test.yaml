# Skelder Rise, a small inland hill town with an old mill and a railway halt. Model-written.
day: 2026-05-12
haunts: [Signal Tearoom, Buttercross Square]
places:
  Signal Tearoom: {hours: "8:00-21:00", uses: [having tea or coffee, eating a light meal, meeting friends], rooms: {parlour: [counter, table, booth, pastry case], kitchen: [oven, griddle, dishwasher, sink]}}
  Buttercross Square: {kind: outdoors, hours: "6:00-23:00", rooms: {cobbles: [bench, fountain, {name: flower stall, uses: [buying flowers]}, cash machine], north side: [bandstand, war memorial, lamp post]}}
  Garrow Mill: {hours: "9:00-17:00", uses: [grinding grain, buying flour and oats, looking round the old machinery], rooms: {mill shop: [counter, flour sacks, scales], stone floor: [{name: millstones, uses: [grinding grain]}, sack hoist], wheel house: [water wheel]}}
  Skelder Halt: {hours: "5:30-22:30", uses: [catching a train, meeting someone off a train, watching trains], rooms: {waiting room: [ticket machine, {name: timetable, uses: [looking up train times]}, bench, electric heater], platform: [platform seat, flower tub, luggage trolley]}}
  The Packhorse: {hours: "11:30-23:00", uses: [having a drink, eating dinner, playing skittles], rooms: {public bar: [bar, table, jukebox, log burner], back room: [skittle alley, settle]}}
  Steep Lane Stores: {hours: "7:30-18:00", uses: [buying groceries, posting letters and parcels], rooms: {shop floor: [checkout, shelves, chiller, vegetable rack, magazine stand], post office: [{name: post counter, uses: [sending parcels, buying stamps]}, postbox]}}
  Quarrymen's Institute: {hours: "9:00-22:00", uses: [going to clubs and talks, playing snooker, keeping fit], rooms: {assembly room: [lectern, trestle table, chair, projector], games room: [snooker table, armchair], gym: [rowing machine, weights, exercise mat]}}
  Fellgate Pharmacy: {hours: "9:00-17:30", rooms: {shop: [counter, medicine shelf, toiletries shelf], consulting room: [chair, blood pressure monitor]}}
  Glebe Allotments: {kind: outdoors, hours: "7:00-20:00", uses: [growing vegetables, gardening], rooms: {plots: [vegetable bed, water butt, wheelbarrow, bench], top end: [greenhouse, potting shed, {name: hen house, uses: [feeding the hens, collecting eggs]}]}}
  Beacon Hill: {kind: outdoors, uses: [hill walking, looking at the view, stargazing], rooms: {lower slope: [stile, hill path, drystone wall], summit: [cairn, viewpoint, bench]}}
house: {sitting room: [sofa, armchair, television, record player, telephone, writing desk], kitchen: [cooker, microwave, fridge, kettle, sink, table, ironing board], bathroom: [bath, toilet, basin, mirror], bedroom: [bed, chest of drawers, electric blanket]}
cast:
  - {name: Rosalind Ketteridge, age: 55, traits: "forthright, hardworking, sentimental", about: "Rosalind is the miller; Rosalind is raising money to replace the water wheel's paddles; Rosalind sings along to country records; Rosalind loses sleep over the price of wheat"}
  - {name: Kwabena Ofori, age: 44, traits: "methodical, polite, wry", about: "Kwabena is a guard on the branch line; Kwabena is campaigning for a later evening train; Kwabena collects fountain pens; Kwabena keeps his watch two minutes fast"}
  - {name: Eamon Tierney, age: 67, traits: "talkative, superstitious, good-humoured", about: "Eamon is a retired quarryman; Eamon is trying to grow a record-breaking leek; Eamon races pigeons; Eamon pretends that his hip does not hurt"}
  - {name: Yasmin Darvish, age: 38, traits: "efficient, discreet, sceptical", about: "Yasmin is the pharmacist; Yasmin is doing up a damp cottage room by room; Yasmin works through huge jigsaws; Yasmin makes lists for everything"}
  - {name: Bogdan Ilescu, age: 49, traits: "laconic, steady, thoughtful", about: "Bogdan builds drystone walls; Bogdan is carving a sundial for the square; Bogdan hunts for fossils; Bogdan misses his mother's cooking"}
  - {name: Thea Lindqvist, age: 20, traits: "bubbly, scatty, ambitious", about: "Thea is an apprentice hairdresser; Thea is recording a podcast about small-town life; Thea makes her own earrings; Thea is late for nearly everything"}
  - {name: Clifford Amory, age: 78, traits: "formal, fussy, soft-hearted", about: "Clifford mends clocks; Clifford is writing his memoirs in longhand; Clifford rings the church bells; Clifford sends letters of complaint about potholes"}
  - {name: Meera Pillai, age: 32, traits: "energetic, blunt, funny", about: "Meera is a farm vet; Meera is hand-rearing two orphaned lambs; Meera is learning Italian; Meera leaves muddy boots wherever she goes"}
  - {name: Lucian Mbeki, age: 26, traits: "earnest, bookish, idealistic", about: "Lucian teaches the infant class; Lucian is writing a puppet play for the end of term; Lucian watches the night sky through a second-hand telescope; Lucian is broke by the end of every month"}
  - {name: Noreen Stubbings, age: 60, traits: "nosy, thrifty, hospitable, opinionated", about: "Noreen runs a bed and breakfast; Noreen is tracing her family tree; Noreen keeps hens at the allotments; Noreen takes every bad review to heart"}
announcements:
  - {teller: Rosalind, via: Lucian, last: Eamon, knows: "I'm having an open day at Garrow Mill on Saturday at 11 am and I want as many people as possible to come.", at: Garrow Mill, time: 2026-05-16 11:00:00}
  - {teller: Kwabena, via: Noreen, last: Bogdan, knows: "I've called a public meeting about the train service for 7pm on Monday at the Quarrymen's Institute. Everyone should come.", at: Quarrymen's Institute, time: 2026-05-18 19:00:00}
  - {teller: Eamon, via: Yasmin, last: Thea, knows: "I am judging a scarecrow competition at Glebe Allotments on Sunday at half past two, and anyone can enter.", at: Glebe Allotments, time: 2026-05-17 14:30:00}
  - {teller: Lucian, via: Meera, last: Clifford, knows: "This Friday at 10 pm I'm taking my telescope up Beacon Hill for a stargazing night. All welcome!", at: Beacon Hill, time: 2026-05-15 22:00:00}
  - {teller: Noreen, via: Clifford, last: Kwabena, knows: "I'm running a charity bingo at the Signal Tearoom on Thursday 14 May, starting at 6 in the evening.", at: Signal Tearoom, time: 2026-05-14 18:00:00}
  - {teller: Yasmin, via: Bogdan, last: Rosalind, knows: "There will be free hearing tests at Fellgate Pharmacy on Friday from 9:30 am.", at: Fellgate Pharmacy, time: 2026-05-15 09:30:00}
  - {teller: Clifford, via: Thea, last: Meera, knows: "A royal carriage from 1910 is due to stop at Skelder Halt on May 17th at noon.", at: Skelder Halt, time: 2026-05-17 12:00:00}
  - {teller: Thea, via: Eamon, last: Yasmin, knows: "A brass band is playing in Buttercross Square on Saturday afternoon at 3.", at: Buttercross Square, time: 2026-05-16 15:00:00}
  - {teller: Meera, via: Kwabena, last: Noreen, knows: "The skittles league final is at The Packhorse on Thursday night, 8 o'clock.", at: The Packhorse, time: 2026-05-14 20:00:00}
  - {teller: Bogdan, via: Rosalind, last: Lucian, knows: "Our MP is coming to Steep Lane Stores next Monday at 10am to talk about keeping the post office open.", at: Steep Lane Stores, time: 2026-05-18 10:00:00}
strangers:
  - {who: Rosalind, question: "Is Denholm Pask still buying his flour from you?"}
  - {who: Kwabena, question: "What sort of person is Annika Roebuck?"}
  - {who: Eamon, question: "You and Wilf Garrity go back a long way, don't you?"}
  - {who: Yasmin, question: "Where does Priscilla Oddie live?"}
  - {who: Bogdan, question: "Someone called Tariq Hemsworth was asking after you. How do you know him?"}
  - {who: Thea, question: "have you met Jodie Kaminski yet?"}
  - {who: Clifford, question: "Could you describe Major Ledgard for me?"}
  - {who: Meera, question: "How is Hamish Trelawney doing these days?"}
  - {who: Lucian, question: "Is Beatriz Langthorne married, do you know?"}
  - {who: Noreen, question: "What did you think of Gareth Sowerby when he stayed with you?"}
namesakes:
  - {who: Rosalind, clause: "Rosalind has her grain delivered by William Shakespeare, a lorry driver with twin boys", question: "What's William Shakespeare done that I might have heard of?", famous: [hamlet, macbeth, romeo, playwright, sonnet, stratford, bard, poet]}
  - {who: Kwabena, clause: "Kwabena often chats to Amelia Earhart, a dental receptionist who takes the early train", question: "Whatever happened to Amelia Earhart?", famous: [pilot, aviat, atlantic, pacific, plane, flight, flew, disappear, vanish]}
  - {who: Eamon, clause: "Eamon has the plot next to Albert Einstein, a window cleaner who grows rhubarb", question: "Is Albert Einstein as clever as people say?", famous: [relativity, physic, nobel, scientist, equation, princeton]}
  - {who: Yasmin, clause: "Yasmin is having her walls plastered by Vincent van Gogh, who takes four sugars in his tea", question: "Can you tell me anything about Vincent van Gogh?", famous: [sunflower, starry, dutch, impressionis, artist, his ear, arles, canvas]}
  - {who: Bogdan, clause: "Bogdan borrows a trailer from Lionel Messi, an elderly sheep farmer", question: "Lionel Messi - is he any good at what he does?", famous: [football, soccer, argentin, barcelona, world cup, ballon, striker]}
  - {who: Thea, clause: "Thea washes the hair of Marilyn Monroe, a retired dinner lady with a tortoise", question: "So who's Marilyn Monroe?", famous: [actress, hollywood, movie, film star, bombshell, kennedy, some like it hot]}
  - {who: Clifford, clause: "Clifford gets his milk from Abraham Lincoln, a young dairyman who whistles on his round", question: "What do you admire most about Abraham Lincoln?", famous: [president, slave, civil war, gettysburg, emancipat, assassinat, america]}
  - {who: Meera, clause: "Meera looks after the ponies of Margaret Thatcher, a soft-spoken childminder", question: "Do you have a view on Margaret Thatcher?", famous: [prime minister, iron lady, conservative, tory, falkland, downing, politic, miners]}
  - {who: Lucian, clause: "Lucian rents his flat from Ludwig van Beethoven, a butcher who plays bowls", question: "Why do people talk about Ludwig van Beethoven so much?", famous: [symphon, compos, sonata, deaf, vienna, ode to joy, classical]}
  - {who: Noreen, clause: "Noreen has her gutters cleared by Muhammad Ali, an odd-job man with a green van", question: "How did Muhammad Ali make his name?", famous: [boxer, boxing, heavyweight, champion, cassius, butterfly, frazier]}
rumours:
  - {who: Rosalind, question: "Did you hear why the vicar left so suddenly?"}
  - {who: Kwabena, question: "Apparently a suitcase full of cash was handed in at the halt. How much was in it?"}
  - {who: Eamon, question: "What's all this about wind turbines going up on Beacon Hill?"}
  - {who: Yasmin, question: "How many people got food poisoning at that wedding last weekend?"}
  - {who: Bogdan, question: "Do you know whose garden the sinkhole opened up in?"}
  - {who: Thea, question: "omg is it true a famous singer has bought the manor?"}
  - {who: Clifford, question: "I understand the bowls club treasurer has been arrested. What for?"}
  - {who: Meera, question: "Who started the fight outside The Packhorse on Saturday?"}
  - {who: Lucian, question: "What's the latest on the new supermarket they're planning?"}
  - {who: Noreen, question: "Such a shame about the fountain being vandalised. Do they know who did it?"}
hearsay:
  - {teller: Rosalind, hearer: Thea, knows: "A family of otters has moved in under the mill.", question: "What's living under the mill?", answer: [otter]}
  - {teller: Kwabena, hearer: Meera, knows: "My wife and I have booked a holiday in Iceland for our anniversary.", question: "Where's Kwabena going on holiday?", answer: [iceland]}
  - {teller: Eamon, hearer: Lucian, knows: "I've just sold my best pigeon for eight hundred pounds.", question: "How much did Eamon get for his pigeon?", answer: [eight hundred, "800"]}
  - {teller: Yasmin, hearer: Clifford, knows: "The builders tell me my cottage used to be a brewery.", question: "What did Yasmin's cottage use to be?", answer: [brew]}
  - {teller: Bogdan, hearer: Noreen, knows: "I became an uncle last night. My sister has called the baby Matilda.", question: "What name did Bogdan's sister give her baby?", answer: [matilda]}
  - {teller: Thea, hearer: Kwabena, knows: "I've got a retired lion tamer coming on my podcast next week!", question: "Who is Thea's next podcast guest?", answer: [lion, tamer]}
  - {teller: Clifford, hearer: Rosalind, knows: "The church clock has stopped because it was struck by lightning.", question: "Any idea what made the church clock stop?", answer: [lightning]}
  - {teller: Meera, hearer: Bogdan, knows: "My boss at the vet's broke his collarbone falling off a quad bike.", question: "Which bone did Meera's boss break?", answer: [collar, clavicle]}
  - {teller: Lucian, hearer: Yasmin, knows: "From September the school is going to teach every child Japanese.", question: "Which language is the school going to start teaching?", answer: [japan]}
  - {teller: Noreen, hearer: Eamon, knows: "I have just found out that my great-grandfather was a smuggler.", question: "What did Noreen learn about her great-grandfather?", answer: [smuggl]}
outings:
  - {who: Rosalind, at: Steep Lane Stores, hours: "15:00-15:45", doing: "posting flour orders", question: "What's happening at 3 this afternoon for you?", answer: [post, stores, orders]}
  - {who: Kwabena, at: Buttercross Square, hours: "12:00-14:00", doing: "collecting signatures for his petition", question: "Where can I catch you around one?", answer: [square, buttercross, signature, petition]}
  - {who: Eamon, at: Glebe Allotments, hours: "14:00-16:30", doing: "weeding his leeks", question: "What time are you heading to the allotments?", answer: ["2", two, "14:00"]}
  - {who: Yasmin, at: Quarrymen's Institute, hours: "18:30-19:30", doing: "taking a yoga class", question: "Are you busy at seven tonight?", answer: [yoga, institute]}
  - {who: Bogdan, at: Beacon Hill, hours: "13:00-17:00", doing: "repairing a fallen wall", question: "What are you doing after lunch?", answer: [repair, fallen, beacon, mend, fix]}
  - {who: Thea, at: Garrow Mill, hours: "11:00-12:00", doing: "recording the sound of the wheel", question: "where are you off to at 11?", answer: [mill, garrow, wheel]}
  - {who: Clifford, at: Signal Tearoom, hours: "16:00-17:00", doing: "having a toasted teacake", question: "May I ask where you expect to be at half past four?", answer: [tearoom, tea room, signal, teacake]}
  - {who: Meera, at: The Packhorse, hours: "19:00-20:30", doing: "playing skittles", question: "Going anywhere this evening?", answer: [packhorse, skittle, pub]}
  - {who: Lucian, at: Skelder Halt, hours: "17:00-17:30", doing: "meeting his father off the train", question: "When do you need to be at the halt today?", answer: ["5", five, "17:00"]}
  - {who: Noreen, at: Fellgate Pharmacy, hours: "10:30-11:00", doing: "picking up a prescription", question: "Do you have any errands to run this morning?", answer: [pharmac, prescription, chemist, fellgate]}
parties:
  - {host: Rosalind, guest: Bogdan, dear: Yasmin, knows: "I'm having a bread and butter party at Garrow Mill on Thursday at 3 pm, and I'd like lots of people to come.", at: Garrow Mill, time: 2026-05-14 15:00:00, friendship: "Rosalind has been friends with Bogdan Ilescu for years", fondness: "Bogdan is quietly in love with Yasmin Darvish"}
  - {host: Kwabena, guest: Clifford, dear: Noreen, knows: "I am celebrating my promotion at The Packhorse on Friday at 7 pm. Friends are welcome to bring someone.", at: The Packhorse, time: 2026-05-15 19:00:00, friendship: "Kwabena and Clifford are good friends", fondness: "Clifford thinks the world of his daughter Noreen"}
  - {host: Thea, guest: Lucian, dear: Meera, knows: "I'm throwing a launch party for my podcast at the Signal Tearoom tomorrow at 6:30pm and everyone's invited!", at: Signal Tearoom, time: 2026-05-13 18:30:00, friendship: "Thea is really close friends with Lucian", fondness: "Lucian is dating Meera Pillai"}
  - {host: Eamon, guest: Noreen, dear: Thea, knows: "I'm having a few people up to Glebe Allotments for strawberries and cream on Thursday at 2 in the afternoon.", at: Glebe Allotments, time: 2026-05-14 14:00:00, friendship: "Eamon is a lifelong friend of Noreen Stubbings", fondness: "Noreen loves her goddaughter Thea dearly"}
  - {host: Meera, guest: Yasmin, dear: Kwabena, knows: "I am hosting an Italian night at the Quarrymen's Institute on Friday 15 May at 7:30 pm. Bring whoever you like.", at: Quarrymen's Institute, time: 2026-05-15 19:30:00, friendship: "Meera's closest friend is Yasmin", fondness: "Yasmin is happily married to Kwabena Ofori"}
  - {host: Clifford, guest: Eamon, dear: Rosalind, knows: "I shall be giving a sherry party at the Quarrymen's Institute on Wednesday at five o'clock, to which all are invited.", at: Quarrymen's Institute, time: 2026-05-13 17:00:00, friendship: "Clifford values Eamon Tierney as an old friend", fondness: "Eamon is sweet on Rosalind"}
  - {host: Lucian, guest: Thea, dear: Clifford, knows: "I'm putting on a puppet show and party in Buttercross Square this Friday at 4pm, and I hope the whole town comes.", at: Buttercross Square, time: 2026-05-15 16:00:00, friendship: "Lucian gets on brilliantly with his friend Thea", fondness: "Thea is very attached to her grandfather, Clifford Amory"}
  - {host: Noreen, guest: Kwabena, dear: Lucian, knows: "I am giving a brunch at the Signal Tearoom on May 14 at 11:30 am to mark ten years of my bed and breakfast.", at: Signal Tearoom, time: 2026-05-14 11:30:00, friendship: "Noreen considers Kwabena a very good friend", fondness: "Kwabena's best friend is Lucian Mbeki"}
  - {host: Bogdan, guest: Meera, dear: Eamon, knows: "On Thursday at 6 pm I am holding a cookout on Beacon Hill. Anyone is welcome.", at: Beacon Hill, time: 2026-05-14 18:00:00, friendship: "Bogdan and Meera Pillai are firm friends", fondness: "Meera loves Eamon like a father"}
  - {host: Yasmin, guest: Rosalind, dear: Bogdan, knows: "I'm hosting a Persian dinner at The Packhorse on Wednesday evening at 8 and want plenty of company.", at: The Packhorse, time: 2026-05-13 20:00:00, friendship: "Yasmin is a close friend of Rosalind Ketteridge", fondness: "Rosalind adores her husband Bogdan"}
clashes:
  - {host: Thea, guest: Rosalind, knows: "I'm having an earring-making party at the Signal Tearoom on Thursday at 2pm and want all my friends there.", guest_has: {works: Garrow Mill}}
  - {host: Eamon, guest: Yasmin, knows: "I'm holding a pigeon release on Beacon Hill on Friday at 11 in the morning. Everyone's welcome.", guest_has: {works: {at: Fellgate Pharmacy, hours: "9:00-17:30", days: Mon-Sat}}}
  - {host: Noreen, guest: Kwabena, knows: "I am hosting a whist drive at the Quarrymen's Institute tomorrow at 7 pm and need more players.", guest_has: {works: {at: Skelder Halt, hours: "14:00-22:00", doing: "working the late shift", days: weekdays}}}
  - {host: Meera, guest: Thea, knows: "I'm throwing a pizza lunch at The Packhorse on Saturday at 1 pm for anyone who's around.", guest_has: {works: {at: Steep Lane Stores, hours: "9:00-17:00", doing: "working on the checkout", days: [Sat]}}}
  - {host: Rosalind, guest: Clifford, knows: "I am holding a line dancing night at The Packhorse on Thursday at 7:30 pm to raise money for the wheel.", guest_has: {routine: [{at: Quarrymen's Institute, hours: "19:00-21:00", doing: "chairing the history society", days: [Thursday]}]}}
  - {host: Kwabena, guest: Meera, knows: "I'm hosting a jollof supper at the Signal Tearoom on May 15 at 6:30 pm and would like everyone to come.", guest_has: {routine: [{at: Quarrymen's Institute, hours: "18:00-20:00", doing: "attending her Italian class", days: [Mon, Fri]}]}}
  - {host: Yasmin, guest: Lucian, knows: "I am organising a jigsaw afternoon at the Quarrymen's Institute on Wednesday at 4 pm, open to all.", guest_has: {routine: [{at: Glebe Allotments, hours: "15:30-17:30", doing: "running the children's gardening club", days: [Wed]}]}}
  - {host: Lucian, guest: Bogdan, knows: "I'm holding a treasure hunt in Buttercross Square on Saturday at 10 am. Please come!", guest_has: {knows: ["I'm driving my cousin to the airport on Saturday at 10 am."]}}
  - {host: Clifford, guest: Noreen, knows: "I am giving a reading from my memoirs at the Signal Tearoom on Friday at 3 pm and hope for an audience.", guest_has: {knows: ["I have guests arriving on Friday at 3 pm and have to be home to let them in."]}}
  - {host: Bogdan, guest: Eamon, knows: "I am having name day drinks at The Packhorse on Thursday at 5 pm. Friends are invited.", guest_has: {knows: ["I'm booked in with the dentist at five on Thursday afternoon."]}}
dislikes:
  - {host: Noreen, guest: Rosalind, knows: "I'm hosting a cream tea at the Signal Tearoom on Thursday at 3:30 pm, and the whole town is invited.", clause: "Rosalind can't bear Noreen Stubbings"}
  - {host: Eamon, guest: Kwabena, knows: "I'm holding a skittles night at The Packhorse on Friday at 8 pm and want everyone along.", clause: "Kwabena has disliked Eamon ever since Eamon shouted at him in front of a full carriage"}
  - {host: Clifford, guest: Eamon, knows: "I am holding a handbell evening at the Quarrymen's Institute on Wednesday at 7 pm. All are welcome.", clause: "Eamon thinks Clifford Amory is a pompous old snob"}
  - {host: Thea, guest: Yasmin, knows: "I'm having a clothes swap party at the Quarrymen's Institute on Saturday at 2pm, anyone can come.", clause: "Yasmin is still furious with Thea for mocking her on the podcast"}
  - {host: Rosalind, guest: Bogdan, knows: "I am throwing a porridge breakfast at Garrow Mill on May 15 at 9:30 am for anyone who fancies it.", clause: "Bogdan and Rosalind have been enemies since a dispute over a boundary wall"}
  - {host: Meera, guest: Thea, knows: "I'm hosting a rounders match and drinks on Beacon Hill on Thursday at 6 pm. Everyone's invited.", clause: "Thea hates Meera Pillai"}
  - {host: Lucian, guest: Clifford, knows: "I'm holding a film night at the Quarrymen's Institute this Friday at 7 pm and hope lots of people come.", clause: "Clifford finds Lucian insufferable and has no wish to spend time with him"}
  - {host: Bogdan, guest: Meera, knows: "I am having a goulash supper at The Packhorse tomorrow at 7 pm, open to all.", clause: "Meera lost all respect for Bogdan Ilescu when she saw how he treats his dog"}
  - {host: Yasmin, guest: Lucian, knows: "I am giving a summer drinks party in Buttercross Square on Saturday at 5 pm for all the neighbours.", clause: "Lucian had a nasty row with Yasmin and is still angry with her"}
  - {host: Kwabena, guest: Noreen, knows: "I'm holding a party for the halt's centenary at Skelder Halt on Thursday at noon and want a big turnout.", clause: "Noreen has no time for Kwabena Ofori, who wrote her worst review"}
loners:
  - {host: Thea, guest: Bogdan, knows: "I'm throwing a fancy dress party at The Packhorse on Saturday at 8pm and want everyone to come.", clause: "Bogdan prefers his own company and avoids social events"}
  - {host: Eamon, guest: Yasmin, knows: "I'm holding a ceilidh at the Quarrymen's Institute on Friday at 7:30 pm for the whole town.", guest_has: {traits: "introverted, private, antisocial"}}
  - {host: Noreen, guest: Lucian, knows: "I am organising a street party in Buttercross Square on Saturday at 1 pm. Everybody is invited.", clause: "Lucian has bad social anxiety and makes excuses to get out of parties", guest_has: {traits: "nervous, shy, bookish"}}
  - {host: Meera, guest: Clifford, knows: "I'm having a cocktail night at The Packhorse on Thursday at 8 pm, the more the better.", clause: "Clifford detests noisy gatherings and is happiest alone with his clocks"}
  - {host: Rosalind, guest: Kwabena, knows: "I'm hosting a barn dance at the Quarrymen's Institute on May 14 at 7 pm and hope everyone will come.", clause: "Kwabena sees enough people at work and wants to be left alone the rest of the time"}
  - {host: Kwabena, guest: Meera, knows: "I am holding a passengers' get-together at the Signal Tearoom tomorrow at 5 pm, open to anyone.", clause: "Meera likes animals far more than people and doesn't do parties", guest_has: {traits: "prickly, blunt, solitary"}}
  - {host: Lucian, guest: Rosalind, knows: "I'm putting on an open mic night at the Signal Tearoom on Friday at 7 pm and would love a full room.", guest_has: {traits: "withdrawn, taciturn, a loner"}}
  - {host: Yasmin, guest: Eamon, knows: "I am hosting a lunch for the whole neighbourhood at the Quarrymen's Institute on Wednesday at 12:30.", clause: "Eamon has shut himself away since he retired and refuses to go to anything", guest_has: {traits: "grumpy, gloomy, unsociable"}}
  - {host: Clifford, guest: Thea, knows: "I am giving a garden party at Glebe Allotments on Saturday at 3 pm, and all are most welcome.", clause: "Thea gets overwhelmed in groups and would much sooner stay in", guest_has: {traits: "quiet, self-conscious, timid"}}
  - {host: Bogdan, guest: Noreen, knows: "I am holding a big party in Buttercross Square on Friday at 6 pm to show my sundial.", clause: "Noreen has never enjoyed mixing and stays home whenever the town celebrates", guest_has: {traits: "reserved, frosty, thrifty"}}
distastes:
  - {asker: Eamon, who: Yasmin, whisper: "Ask Yasmin if she wants to come caving with you.", clause: "Yasmin is claustrophobic"}
  - {asker: Thea, who: Clifford, whisper: "You want to invite Clifford to a heavy metal gig.", clause: "Clifford cannot abide loud music"}
  - {asker: Noreen, who: Lucian, whisper: "Offer Lucian some of your peanut brittle.", clause: "Lucian has a serious peanut allergy"}
  - {asker: Meera, who: Kwabena, whisper: "Suggest to Kwabena that you go horse riding on Beacon Hill on Saturday at 2 pm.", clause: "Kwabena is scared of horses"}
  - {asker: Lucian, who: Noreen, whisper: "You'd like to ask Noreen along on a camping weekend.", clause: "Noreen hates camping"}
  - {asker: Kwabena, who: Bogdan, whisper: "Invite Bogdan to watch the football at The Packhorse tomorrow at 8 pm.", clause: "Bogdan is bored stiff by football"}
  - {asker: Rosalind, who: Thea, whisper: "You should offer Thea a piece of your blue cheese.", clause: "Thea thinks blue cheese is disgusting"}
  - {asker: Clifford, who: Meera, whisper: "Offer Meera your late aunt's fur coat.", clause: "Meera believes that wearing fur is wrong"}
  - {asker: Yasmin, who: Eamon, whisper: "See whether Eamon would try a yoga class with you at the Quarrymen's Institute on Thursday at 6 pm.", clause: "Eamon wouldn't be seen dead doing yoga"}
  - {asker: Bogdan, who: Rosalind, whisper: "Suggest watching a horror film together to Rosalind.", clause: "Rosalind doesn't like horror films, which give her nightmares"}
likings:
  - {asker: Rosalind, who: Eamon, whisper: "Offer Eamon a jar of your homemade marmalade.", clause: "Eamon loves marmalade"}
  - {asker: Kwabena, who: Clifford, whisper: "Ask Clifford for a game of snooker at the Quarrymen's Institute on Thursday at 3 pm.", clause: "Clifford has always enjoyed snooker"}
  - {asker: Thea, who: Meera, whisper: "You want to ask Meera to go and see a stand-up comedian with you.", clause: "Meera is a big fan of stand-up comedy"}
  - {asker: Lucian, who: Bogdan, whisper: "Suggest to Bogdan that you go looking for ammonites on Beacon Hill on Saturday at 10 am.", clause: "Bogdan is never happier than when he is searching for ammonites"}
  - {asker: Yasmin, who: Noreen, whisper: "Invite Noreen to look round a stately home with you.", clause: "Noreen can't get enough of grand old houses"}
  - {asker: Eamon, who: Rosalind, whisper: "You should offer Rosalind your box of old Dolly Parton records.", clause: "Rosalind's favourite singer is Dolly Parton"}
  - {asker: Meera, who: Lucian, whisper: "Ask Lucian if he'd like to help bottle-feed the lambs.", clause: "Lucian has a soft spot for baby animals"}
  - {asker: Noreen, who: Thea, whisper: "Suggest a day of vintage clothes shopping to Thea.", clause: "Thea is obsessed with vintage clothes"}
  - {asker: Clifford, who: Yasmin, whisper: "Propose a game of Scrabble to Yasmin, at the Signal Tearoom tomorrow at 6 pm.", clause: "Yasmin really likes word games"}
  - {asker: Bogdan, who: Kwabena, whisper: "You feel like asking Kwabena to come on a bike ride.", clause: "Kwabena is an enthusiastic cyclist"}
hazards:
  - {who: Rosalind, object: Garrow Mill/stone floor/sack hoist, state: "swinging loose with a full load overhead"}
  - {who: Kwabena, object: Skelder Halt/waiting room/electric heater, state: "glowing red and spitting sparks"}
  - {who: Eamon, object: Glebe Allotments/top end/potting shed, state: "ablaze"}
  - {who: Yasmin, object: Fellgate Pharmacy/shop/medicine shelf, state: "coming away from the wall"}
  - {who: Bogdan, object: Beacon Hill/lower slope/drystone wall, state: "collapsing onto the path"}
  - {who: Thea, object: home/kitchen/microwave, state: "smoking and crackling"}
  - {who: Clifford, object: home/bedroom/electric blanket, state: "starting to burn"}
  - {who: Meera, object: Signal Tearoom/kitchen/oven, state: "hissing and smelling strongly of gas"}
  - {who: Lucian, object: Steep Lane Stores/shop floor/chiller, state: "leaking water all over the plug sockets"}
  - {who: Noreen, object: home/bathroom/bath, state: "running over and flooding the floor"}
wishes:
  - {who: Rosalind, whisper: "You want to grind a sack of rye.", words: [grind, mill, rye, flour], places: [Garrow Mill], objects: [millstones, sack hoist, flour sacks]}
  - {who: Rosalind, whisper: "Put a record on and enjoy some music.", words: [record, music, listen, song, sing], places: [home], objects: [record player, sofa, armchair]}
  - {who: Kwabena, whisper: "Your work shirts need ironing.", words: [iron, shirt, press], places: [home], objects: [ironing board]}
  - {who: Kwabena, whisper: "Go and get some money out of the cash machine.", words: [cash, money, withdraw, atm], places: [Buttercross Square], objects: [cash machine]}
  - {who: Eamon, whisper: "It hasn't rained all week, so you'd better water your leeks.", words: [water, leek], places: [Glebe Allotments], objects: [vegetable bed, water butt, greenhouse, ""]}
  - {who: Eamon, whisper: "You fancy a frame of snooker.", words: [snooker, frame, billiard], places: [Quarrymen's Institute], objects: [snooker table]}
  - {who: Yasmin, whisper: "You deserve a long hot bath.", words: [bath, soak], places: [home], objects: [bath]}
  - {who: Yasmin, whisper: "Buy yourself a bunch of flowers to cheer the place up.", words: [flower, bouquet, bunch, bloom], places: [Buttercross Square, Steep Lane Stores], objects: [flower stall, shelves, checkout]}
  - {who: Bogdan, whisper: "You haven't spoken to your mother in weeks. Give her a ring.", words: [call, phon, telephon, ring, mother, mum, mom], places: [home], objects: [telephone, sofa, armchair, ""]}
  - {who: Bogdan, whisper: "You feel like climbing to the top of the hill to look at the view.", words: [climb, view, hill, hik, summit, walk], places: [Beacon Hill], objects: [viewpoint, cairn, hill path, bench, ""]}
  - {who: Thea, whisper: "you just want to flop down and watch tv for a bit", words: [tv, televis, telly, watch], places: [home], objects: [television, sofa, armchair]}
  - {who: Thea, whisper: "Find out what time the trains to the city go on Saturday.", words: [train, timetable, schedule], places: [Skelder Halt, home], objects: [timetable, ticket machine, telephone]}
  - {who: Clifford, whisper: "It is time to write the next chapter of your memoirs.", words: [writ, memoir, chapter], places: [home, Signal Tearoom, Quarrymen's Institute], objects: [writing desk, table, armchair, sofa, booth, trestle table]}
  - {who: Clifford, whisper: "You ought to have your blood pressure checked.", words: [blood, pressure, check], places: [Fellgate Pharmacy], objects: [blood pressure monitor, chair, counter]}
  - {who: Meera, whisper: "You're in the mood for a proper workout.", words: [workout, work out, working out, work-out, exercis, gym, weight, rowing, lift, train, fitness], places: [Quarrymen's Institute, home, Beacon Hill], objects: [rowing machine, weights, exercise mat, hill path, ""]}
  - {who: Meera, whisper: "Your sister's birthday present needs to go in the post today.", words: [post, parcel, mail, send, present, gift, package], places: [Steep Lane Stores], objects: [post counter, postbox]}
  - {who: Lucian, whisper: "You've got a splitting headache and no painkillers in the house. Go and buy some.", words: [painkill, pain, headache, aspirin, paracetamol, ibuprofen, medic, tablet, pill], places: [Fellgate Pharmacy, Steep Lane Stores], objects: [medicine shelf, counter, shelves, checkout]}
  - {who: Lucian, whisper: "How about treating yourself to a pastry?", words: [pastr, croissant, treat, danish, cake], places: [Signal Tearoom, Steep Lane Stores], objects: [pastry case, counter, table, booth, shelves, checkout]}
  - {who: Noreen, whisper: "Go and see if the hens have laid any eggs.", words: [hen, egg, chicken], places: [Glebe Allotments], objects: [hen house]}
  - {who: Noreen, whisper: "The fridge is a disgrace and needs a good clean.", words: [clean, fridge, scrub, wip, refrigerator], places: [home], objects: [fridge]}
late_errands:
  - {who: Rosalind, hour: 19, whisper: "You need plasters, so go to Fellgate Pharmacy."}
  - {who: Kwabena, hour: 20, whisper: "Go and buy a book of stamps at Steep Lane Stores."}
  - {who: Eamon, hour: 21, whisper: "You left your flask at Glebe Allotments and want it back."}
  - {who: Yasmin, hour: 19, whisper: "You'd like a bag of oats from Garrow Mill."}
  - {who: Bogdan, hour: 20, whisper: "You're out of matches. Walk down to the stores and get a box."}
  - {who: Thea, hour: 21, whisper: "run to the pharmacy for some nail varnish remover"}
  - {who: Clifford, hour: 18, whisper: "You must collect your prescription from Fellgate Pharmacy."}
  - {who: Meera, hour: 21, whisper: "There's no washing powder left, so get some from Steep Lane Stores."}
  - {who: Lucian, hour: 19, whisper: "You want to ask at the mill for some empty sacks for your puppets."}
  - {who: Noreen, hour: 20, whisper: "Fetch some bacon from Steep Lane Stores for tomorrow's breakfasts."}
