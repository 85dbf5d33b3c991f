# Codlin Lock, a canal town in flat orchard country. Model-written.
day: 2025-09-16
haunts: [Towpath Cafe, Lock Green]
places:
  Towpath Cafe: {hours: "7:30-21:00", rooms: {dining room: [counter, table, window seat, coffee machine, cake stand], kitchen: [stove, toaster, fridge, sink]}}
  The Windlass: {hours: "12:00-23:00", uses: [having a pint, playing darts, eating a pub supper], rooms: {taproom: [bar, table, dartboard, fireplace], snug: [armchair, card table]}}
  Basin Grocery: {hours: "8:00-18:00", rooms: {shop: [till, shelves, fruit stand, bread rack, fridge], storeroom: [freezer, crates]}}
  Wharf Library: {hours: "9:00-17:00", rooms: {lending room: [front desk, bookshelf, computer, photocopier], reading room: [armchair, reading table, newspaper rack, heater]}}
  Lock Green: {kind: outdoors, hours: "6:00-22:00", rooms: {lawn: [bench, picnic table, litter bin], canal bank: [towpath, {name: fishing peg, uses: [fishing]}, {name: duck steps, uses: [feeding the ducks]}, footbridge]}}
  Common Orchard: {kind: outdoors, hours: "7:00-20:30", uses: [picking fruit, strolling, having a picnic], rooms: {tree rows: [apple tree, pear tree, ladder, bench], far corner: [{name: beehive, uses: [tending bees]}, tool shed, compost heap]}}
  Old Press House: {hours: "9:00-17:00", uses: [pressing apples, buying juice and cider, tasting cider], rooms: {front shop: [counter, bottle rack], press room: [{name: apple press, uses: [pressing apples into juice]}, {name: vat, uses: [fermenting cider]}, boiler]}}
  Navigation Hall: {hours: "9:00-22:00", uses: [attending meetings, taking classes, rehearsing, dancing], rooms: {lobby: [noticeboard, coat rack], main hall: [stage, piano, chair, ping-pong table], kitchen: [{name: tea urn, uses: [making tea]}, sink]}}
  Cut End Chandlery: {hours: "8:30-17:30", uses: [buying rope and paint, buying tools and hardware, mending boat parts], rooms: {shop: [counter, tool rack, paint shelf, {name: rope reel, uses: [measuring out rope]}], workshop: [workbench, {name: gas cylinder, uses: [fuelling a blowtorch]}]}}
  Sluice Street Baths: {hours: "7:00-18:00", rooms: {foyer: [ticket desk, vending machine], changing room: [locker, shower, hair dryer], pool hall: [swimming pool, sauna]}}
house: {living room: [sofa, television, bookshelf, desk, radio], kitchen: [stove, kettle, fridge, sink, table, washing machine], bathroom: [shower, toilet, washbasin], bedroom: [bed, wardrobe, lamp]}
cast:
  - {name: Marek Dudziak, age: 58, traits: "gruff, punctual, loyal", about: "Marek is the lock keeper; Marek is rebuilding a wooden rowing boat; Marek fishes for perch on his days off; Marek worries that the bottom gates will not last another winter"}
  - {name: Ifeoma Nwosu, age: 41, traits: "chatty, warm, inquisitive", about: "Ifeoma buys fruit for the growers' cooperative; Ifeoma is collecting recipes for a town cookbook; Ifeoma follows three radio serials; Ifeoma is forever mislaying her glasses"}
  - {name: Joaquim Teixeira, age: 46, traits: "boastful, generous, loud", about: "Joaquim is a cider maker; Joaquim is perfecting a sparkling perry for the county show; Joaquim plays dominoes; Joaquim brings up his one gold medal whenever he can"}
  - {name: Saskia Verhoef, age: 27, traits: "dreamy, gentle, forgetful", about: "Saskia paints signs and lettering on narrowboats; Saskia is illustrating a picture book about a heron; Saskia photographs clouds; Saskia often forgets to send her invoices"}
  - {name: Harpreet Gill, age: 35, traits: "anxious, careful, kind", about: "Harpreet keeps the books for several fruit farms; Harpreet is studying for her last tax exam; Harpreet grows chillies on her windowsill; Harpreet checks twice that she has locked the door"}
  - {name: Winifred Thurlow, age: 73, traits: "dry, observant, independent", about: "Winifred is a retired geography teacher; Winifred is mapping the district's lost apple varieties; Winifred does the cryptic crossword in ink; Winifred distrusts the weather forecast"}
  - {name: Linh Truong, age: 31, traits: "brisk, practical, frank", about: "Linh repairs boat engines; Linh is converting an old tug to electric power; Linh plays table tennis to win; Linh cannot throw away a spare bolt"}
  - {name: Dawit Bekele, age: 52, traits: "calm, patient, courteous", about: "Dawit is the district nurse; Dawit is putting together a first aid leaflet for the pickers; Dawit roasts his own coffee; Dawit frets about the rattle in his car"}
  - {name: Callum Baptiste, age: 22, traits: "cheerful, restless, impulsive", about: "Callum delivers the post by bicycle; Callum is saving up for a houseboat; Callum is teaching himself the harmonica; Callum is always hungry"}
  - {name: Samira Khoury, age: 63, traits: "bossy, shrewd, big-hearted, proud", about: "Samira sews awnings and boat covers; Samira is stitching a new harvest banner for the town; Samira makes pickles every autumn; Samira suspects that her eyesight is getting worse"}
announcements:
  - {teller: Marek, via: Samira, last: Callum, knows: "I'm holding a knot-tying contest on Lock Green this Saturday at 10 am. Anybody can have a go.", at: Lock Green, time: 2025-09-20 10:00:00}
  - {teller: Linh, via: Winifred, last: Harpreet, knows: "Thursday, 6:30 pm, Navigation Hall: I'm running a mend-your-own-bike evening, and the more who turn up the better.", at: Navigation Hall, time: 2025-09-18 18:30:00}
  - {teller: Dawit, via: Ifeoma, last: Joaquim, knows: "I am giving a thank-you breakfast for the pickers at the Towpath Cafe at nine on Sunday morning, and the whole town is invited.", at: Towpath Cafe, time: 2025-09-21 09:00:00}
  - {teller: Saskia, via: Marek, last: Dawit, knows: "I'd love everyone to come to the ghost story night I'm hosting at The Windlass on Friday 19th September at 8 pm.", at: The Windlass, time: 2025-09-19 20:00:00}
  - {teller: Harpreet, via: Linh, last: Winifred, knows: "I am organising a houseplant exchange at Wharf Library on Monday afternoon at a quarter past two, and I do hope people will come.", at: Wharf Library, time: 2025-09-22 14:15:00}
  - {teller: Joaquim, via: Callum, last: Ifeoma, knows: "A crane is delivering the new steel vat to the Old Press House at 11am on Thursday.", at: Old Press House, time: 2025-09-18 11:00:00}
  - {teller: Winifred, via: Dawit, last: Saskia, knows: "The council is felling the diseased walnut in the Common Orchard on September 19th at eight in the morning.", at: Common Orchard, time: 2025-09-19 08:00:00}
  - {teller: Ifeoma, via: Harpreet, last: Linh, knows: "The power will be off at Basin Grocery from 3 o'clock on Monday the 22nd while the wiring is replaced.", at: Basin Grocery, time: 2025-09-22 15:00:00}
  - {teller: Callum, via: Joaquim, last: Samira, knows: "A Channel swimmer is going to try for an underwater record at Sluice Street Baths on Saturday at 4.30 pm.", at: Sluice Street Baths, time: 2025-09-20 16:30:00}
  - {teller: Samira, via: Saskia, last: Marek, knows: "Cut End Chandlery starts selling off its flood-damaged stock at midday on 18 Sept.", at: Cut End Chandlery, time: 2025-09-18 12:00:00}
strangers:
  - {who: Marek, question: "Does the name Fenella Okonkwo-Hart mean anything to you?"}
  - {who: Ifeoma, question: "I gather you had Gideon Pellerin round for supper. What did the two of you talk about?"}
  - {who: Joaquim, question: "Who makes the better cider, you or Osric Vantongeren?"}
  - {who: Saskia, question: "When did you last bump into Marisol Tennick?"}
  - {who: Harpreet, question: "Leopold Achterberg is one of your clients, I believe. Does he pay on time?"}
  - {who: Winifred, question: "Surely you remember Philippa Drozd from your teaching days. Was she a bright pupil?"}
  - {who: Linh, question: "What does Evander Scrope do for a living?"}
  - {who: Dawit, question: "Tell me a little about your neighbour, Mrs Halloran-Birk."}
  - {who: Callum, question: "Do you get on with Yusuf Brandreth?"}
  - {who: Samira, question: "I'm thinking of taking on Ottilie Marchbank as a lodger. Can she be trusted?"}
namesakes:
  - {who: Marek, clause: "Marek has his hair cut by Neil Armstrong, a barber who keeps budgies and shuts early on Fridays", question: "Has Neil Armstrong ever told you about his greatest journey?", famous: [moon, apollo, astronaut, nasa, lunar, giant leap, aldrin]}
  - {who: Ifeoma, clause: "Ifeoma lives next door to Agatha Christie, who drives the school bus and grows dahlias", question: "I'd like to know more about Agatha Christie. Where would you start?", famous: [poirot, marple, detective, novel, orient express, mousetrap, whodun]}
  - {who: Joaquim, clause: "Joaquim plays dominoes against Pablo Picasso, a plumber with a bad knee", question: "Would you say Pablo Picasso's work deserves its reputation?", famous: [cubis, guernica, painter, painting, blue period, sculpt, avignon]}
  - {who: Saskia, clause: "Saskia buys her eggs from Marie Curie, who has thirty hens and a deaf spaniel", question: "How would you introduce Marie Curie to a newcomer?", famous: [radium, radioactiv, polonium, nobel, physic, chemist, scientist]}
  - {who: Harpreet, clause: "Harpreet takes driving lessons from Charles Darwin, a patient man who is fond of peppermints", question: "What was that big theory of Charles Darwin's?", famous: [evolution, natural selection, species, beagle, galapagos, finch, naturalist]}
  - {who: Winifred, clause: "Winifred has her hedge trimmed by Winston Churchill, a shy lad who is saving for a moped", question: "What will Winston Churchill be remembered for, do you think?", famous: [prime minister, world war, wartime, blitz, cigar, downing, hitler, statesman]}
  - {who: Linh, clause: "Linh gets her scrap metal from Usain Bolt, who owns the salvage yard and breeds rabbits", question: "Usain Bolt: what's his story?", famous: [sprint, olympic, jamaica, world record, fastest man, 100 m, athlet]}
  - {who: Dawit, clause: "Dawit shares an allotment with Florence Nightingale, a bank cashier who sings alto", question: "Did Florence Nightingale inspire you in your career?", famous: [crimea, the lamp, scutari, modern nursing, soldier, victorian, sanitation]}
  - {who: Callum, clause: "Callum has his punctures fixed by Bob Marley, who has the bike stall and three grown-up daughters", question: "How does Bob Marley spend his days?", famous: [reggae, jamaica, wailers, rasta, one love, no woman, singer]}
  - {who: Samira, clause: "Samira swaps pickle jars with Jane Austen, a traffic warden who goes caravanning every June", question: "Are you familiar with Jane Austen at all?", famous: [prejudice, sensibility, novel, darcy, regency, bennet, mansfield]}
rumours:
  - {who: Marek, question: "Whose narrowboat was it that caught fire on Sunday night?"}
  - {who: Ifeoma, question: "Come on, you hear everything. Who has the butcher run off with?"}
  - {who: Joaquim, question: "Word is that a film crew is taking over the Common Orchard. When do they arrive?"}
  - {who: Saskia, question: "Wasn't it awful about the break-in at the primary school?"}
  - {who: Harpreet, question: "Has any news reached you of Basin Grocery changing hands?"}
  - {who: Winifred, question: "What do you make of the Roman coins that were dug up behind the library?"}
  - {who: Linh, question: "I'm told the police raided The Windlass the other evening. What were they after?"}
  - {who: Dawit, question: "Can you confirm that Sluice Street Baths will shut for good at Christmas?"}
  - {who: Callum, question: "Did they ever catch the llama that got loose on the towpath?"}
  - {who: Samira, question: "The whole town is talking about the headmaster's resignation. Which version have you heard?"}
hearsay:
  - {teller: Marek, hearer: Ifeoma, knows: "I pulled a trombone out of the lock yesterday.", question: "What did Marek find in the lock?", answer: [trombone]}
  - {teller: Ifeoma, hearer: Linh, knows: "I have just sold the cooperative's whole pear crop to a buyer in Denmark.", question: "Which country are the cooperative's pears going to?", answer: [denmark, danish]}
  - {teller: Joaquim, hearer: Winifred, knows: "I have settled on a name for my new perry: Kingfisher.", question: "What is Joaquim going to call his new perry?", answer: [kingfisher]}
  - {teller: Saskia, hearer: Dawit, knows: "I've adopted a stray kitten and named her Marzipan.", question: "Do you know the name of Saskia's kitten?", answer: [marzipan]}
  - {teller: Harpreet, hearer: Callum, knows: "Mooring fees are going up by fifteen per cent in January.", question: "By how much are the mooring fees rising?", answer: [fifteen, "15"]}
  - {teller: Winifred, hearer: Samira, knows: "I have found an apple tree thought to be extinct, growing behind the old brickworks.", question: "Where did Winifred come across that rare apple tree?", answer: [brickworks, brick works]}
  - {teller: Linh, hearer: Marek, knows: "My brother is moving to town next month to set up as a dentist.", question: "What line of work is Linh's brother in?", answer: [dentist, dental]}
  - {teller: Dawit, hearer: Joaquim, knows: "My daughter has won a place at university to study architecture.", question: "What will Dawit's daughter be studying?", answer: [architect]}
  - {teller: Callum, hearer: Harpreet, knows: "The road to the station is shut because badgers have dug underneath it.", question: "Why is the road to the station shut?", answer: [badger]}
  - {teller: Samira, hearer: Saskia, knows: "I won a canoe in the hospital raffle.", question: "What was Samira's prize in the raffle?", answer: [canoe]}
outings:
  - {who: Marek, at: Cut End Chandlery, hours: "14:00-15:00", doing: "choosing varnish for his boat", question: "Where will you be at half past two?", answer: [chandlery, varnish]}
  - {who: Ifeoma, at: Towpath Cafe, hours: "12:30-13:30", doing: "having soup and a sandwich", question: "What are you doing at lunchtime today?", answer: [cafe, café, soup, sandwich]}
  - {who: Joaquim, at: The Windlass, hours: "19:00-21:00", doing: "playing dominoes", question: "Any plans for this evening?", answer: [domino, windlass]}
  - {who: Saskia, at: Lock Green, hours: "16:00-17:30", doing: "sketching the moored boats", question: "What will you be up to late this afternoon?", answer: [sketch, lock green, moored]}
  - {who: Harpreet, at: Wharf Library, hours: "15:00-16:30", doing: "working through old exam papers", question: "What time are you going to the library today?", answer: ["3", three, "15:00"]}
  - {who: Winifred, at: Common Orchard, hours: "14:00-16:00", doing: "labelling the oldest trees", question: "How will you be spending the afternoon?", answer: [label, orchard]}
  - {who: Linh, at: Navigation Hall, hours: "18:00-19:30", doing: "playing table tennis", question: "If I needed you at 6:30 pm, where would I find you?", answer: [navigation, hall, table tennis]}
  - {who: Dawit, at: Sluice Street Baths, hours: "16:00-17:00", doing: "swimming lengths", question: "When are you going for your swim?", answer: ["4", four, "16:00"]}
  - {who: Callum, at: Basin Grocery, hours: "17:00-17:45", doing: "buying food for the week", question: "What have you got on at five o'clock?", answer: [grocer, buying food, buy food, shopping]}
  - {who: Samira, at: Old Press House, hours: "11:30-12:30", doing: "fetching vinegar for her pickles", question: "Where are you going to be at noon?", answer: [press house, vinegar]}
parties:
  - {host: Ifeoma, guest: Callum, dear: Saskia, knows: "I am holding a pie supper at the Towpath Cafe on Thursday at 6 pm and would love a crowd.", at: Towpath Cafe, time: 2025-09-18 18:00:00, friendship: "Ifeoma is good friends with Callum Baptiste", fondness: "Callum has a crush on Saskia Verhoef"}
  - {host: Joaquim, guest: Dawit, dear: Ifeoma, knows: "I'm hosting a juice and cider tasting at the Old Press House on Friday at 3 pm. The more the merrier.", at: Old Press House, time: 2025-09-19 15:00:00, friendship: "Joaquim counts Dawit among his closest friends", fondness: "Dawit is married to Ifeoma"}
  - {host: Saskia, guest: Linh, dear: Harpreet, knows: "Tomorrow at 1 pm I'm having a picnic on Lock Green for anyone who wants to come.", at: Lock Green, time: 2025-09-17 13:00:00, friendship: "Saskia and Linh Truong have been close friends for years", fondness: "Linh's best friend is Harpreet Gill"}
  - {host: Marek, guest: Joaquim, dear: Samira, knows: "I am marking thirty years on the lock with drinks at The Windlass on Friday, September 19 at 7:30 pm. All welcome.", at: The Windlass, time: 2025-09-19 19:30:00, friendship: "Marek is an old friend of Joaquim Teixeira", fondness: "Joaquim adores his aunt, Samira Khoury"}
  - {host: Harpreet, guest: Ifeoma, dear: Callum, knows: "I am organising a book swap at Wharf Library on Thursday at 11:30 am and hope people will turn up.", at: Wharf Library, time: 2025-09-18 11:30:00, friendship: "Harpreet trusts Ifeoma more than any other friend", fondness: "Ifeoma is very fond of her nephew Callum"}
  - {host: Winifred, guest: Samira, dear: Marek, knows: "I am giving a tea party in the Common Orchard on 18 September at four o'clock, and guests may bring whom they like.", at: Common Orchard, time: 2025-09-18 16:00:00, friendship: "Winifred has been firm friends with Samira Khoury for thirty years", fondness: "Samira's partner is Marek Dudziak"}
  - {host: Linh, guest: Saskia, dear: Winifred, knows: "I'm throwing a barbecue on Lock Green this Friday at 5pm and want everybody there.", at: Lock Green, time: 2025-09-19 17:00:00, friendship: "Linh is a good friend of Saskia", fondness: "Saskia is devoted to her grandmother, Winifred Thurlow"}
  - {host: Dawit, guest: Winifred, dear: Samira, knows: "I am inviting friends and neighbours to a coffee ceremony at Navigation Hall on Wednesday at 2 pm.", at: Navigation Hall, time: 2025-09-17 14:00:00, friendship: "Dawit regards Winifred Thurlow as a dear friend", fondness: "Winifred and Samira are best friends"}
  - {host: Callum, guest: Harpreet, dear: Linh, knows: "I'm running a quiz night at The Windlass on Thursday at 8 in the evening and need lots of teams.", at: The Windlass, time: 2025-09-18 20:00:00, friendship: "Callum and Harpreet are great mates", fondness: "Harpreet is in love with her girlfriend, Linh Truong"}
  - {host: Samira, guest: Ifeoma, dear: Joaquim, knows: "I am putting on a harvest dance at Navigation Hall on Sept 19 at 19:00, and everyone is invited.", at: Navigation Hall, time: 2025-09-19 19:00:00, friendship: "Samira is close friends with Ifeoma Nwosu", fondness: "Ifeoma is engaged to Joaquim Teixeira"}
clashes:
  - {host: Ifeoma, guest: Callum, knows: "I am holding a pudding evening at the Towpath Cafe on Thursday at 7 pm and want my friends to come.", guest_has: {works: {at: The Windlass, hours: "17:00-22:30", doing: "serving behind the bar"}}}
  - {host: Saskia, guest: Linh, knows: "I'm having a kite-flying party on Lock Green tomorrow at 2 pm, and everyone is invited.", guest_has: {works: Cut End Chandlery}}
  - {host: Winifred, guest: Joaquim, knows: "I am hosting a talk and tea at Wharf Library on Friday at 11 am, open to all.", guest_has: {works: {at: Old Press House, hours: "9:00-17:00", days: Mon-Fri}}}
  - {host: Marek, guest: Harpreet, knows: "I am holding a fish fry on Lock Green on September 18 at 3 pm. Anyone can come.", guest_has: {works: {at: Basin Grocery, hours: "12:00-18:00", doing: "minding the till and doing the accounts", days: weekdays}}}
  - {host: Joaquim, guest: Samira, knows: "I'm throwing a dominoes night at The Windlass on Wednesday at 7:30 pm and want a full house.", guest_has: {routine: [{at: Navigation Hall, hours: "19:00-21:00", doing: "rehearsing with the choir", days: [Wednesday]}]}}
  - {host: Callum, guest: Dawit, knows: "I'm getting people together for a picnic in the Common Orchard on Thursday at 4:30 pm.", guest_has: {routine: [{at: Sluice Street Baths, hours: "16:00-18:00", doing: "teaching the lifesaving class", days: [Tue, Thu]}]}}
  - {host: Linh, guest: Saskia, knows: "I am hosting a noodle supper at the Towpath Cafe this Friday at six in the evening for all my friends.", guest_has: {routine: [{at: Navigation Hall, hours: "17:30-20:00", doing: "attending her printmaking course", days: [Fri]}]}}
  - {host: Samira, guest: Winifred, knows: "I am giving a lunch at Navigation Hall on Thursday at 1 pm and expect everyone to come.", guest_has: {knows: ["I have a hospital appointment in the city on Thursday at 1 pm."]}}
  - {host: Dawit, guest: Ifeoma, knows: "I am holding my birthday dinner at the Towpath Cafe on Friday at 7 pm, and friends are all welcome.", guest_has: {knows: ["I've promised to babysit for my sister on Friday from 6 pm until late."]}}
  - {host: Harpreet, guest: Marek, knows: "I am holding a chutney tasting at the Old Press House on September 17 at 3 pm and hope lots of people come.", guest_has: {knows: ["On Wednesday at three in the afternoon I must meet the surveyor at the lock."]}}
dislikes:
  - {host: Joaquim, guest: Marek, knows: "I am throwing a cider supper at The Windlass on Friday at 7 pm and want everyone there.", clause: "Marek cannot stand Joaquim Teixeira"}
  - {host: Samira, guest: Ifeoma, knows: "I am hosting a tea at Navigation Hall on Thursday at 4 pm for the whole town.", clause: "Ifeoma has not forgiven Samira for humiliating her at the produce show"}
  - {host: Winifred, guest: Joaquim, knows: "I am holding an apple tasting in the Common Orchard on Wednesday at 2 pm, open to all.", clause: "Joaquim has been feuding with Winifred Thurlow ever since she called his cider vinegar"}
  - {host: Callum, guest: Saskia, knows: "I'm having a bonfire party on Lock Green on Friday at 8 pm and asking everybody.", clause: "Saskia has avoided Callum since their bitter break-up"}
  - {host: Linh, guest: Harpreet, knows: "I'm holding a games evening at Navigation Hall tomorrow at 6:30 pm. Anyone can join in.", clause: "Harpreet thinks Linh Truong is a bully and wants nothing to do with her"}
  - {host: Marek, guest: Winifred, knows: "I am holding a slide show about the canal at Wharf Library on Thursday at 3 pm and want a good turnout.", clause: "Winifred and Marek Dudziak are not on speaking terms"}
  - {host: Dawit, guest: Linh, knows: "I am inviting everyone to a coffee morning at the Towpath Cafe on September 19 at 11 am.", clause: "Linh resents Dawit, who never paid her for a big repair"}
  - {host: Ifeoma, guest: Dawit, knows: "I'm giving a potluck dinner at Navigation Hall this Thursday at seven in the evening, and all are welcome.", clause: "Dawit fell out with Ifeoma Nwosu when she spread his private business round town"}
  - {host: Harpreet, guest: Callum, knows: "I am organising a curry night at the Towpath Cafe on Wednesday at 7 pm and hope everyone comes.", clause: "Callum holds a grudge against Harpreet for nearly getting him sacked"}
  - {host: Saskia, guest: Samira, knows: "I'm holding a little party to show my drawings at the Old Press House on Friday at 2 pm, and anyone may come.", clause: "Samira dislikes and distrusts Saskia Verhoef"}
loners:
  - {host: Ifeoma, guest: Marek, knows: "I am throwing a karaoke party at The Windlass on Friday at 8 pm and want everyone to come.", clause: "Marek hates parties and keeps to himself"}
  - {host: Joaquim, guest: Harpreet, knows: "I'm hosting a huge harvest feast at Navigation Hall on Thursday at 7 pm for the whole town.", clause: "Harpreet panics in a crowded room", guest_has: {traits: "anxious, shy, withdrawn"}}
  - {host: Callum, guest: Winifred, knows: "I'm putting on a disco at Navigation Hall this Friday at 7:30 pm. Everybody's invited.", clause: "Winifred would always rather be at home with a book than in company"}
  - {host: Samira, guest: Saskia, knows: "I am holding a get-to-know-your-neighbours lunch at the Towpath Cafe on Wednesday at 1 pm.", guest_has: {traits: "painfully shy, solitary, quiet"}}
  - {host: Dawit, guest: Linh, knows: "I am holding a community picnic on Lock Green on September 18 at noon and hope for a big crowd.", clause: "Linh finds socialising a waste of time and turns down nearly every invitation"}
  - {host: Saskia, guest: Dawit, knows: "I'm having a lantern party in the Common Orchard on Thursday at 7 pm for anyone who'd like to come.", clause: "Dawit is drained by groups of people and spends his free hours alone", guest_has: {traits: "reserved, private, introverted"}}
  - {host: Linh, guest: Samira, knows: "I'm holding a boaters' social at The Windlass tomorrow at 6 pm, open to everyone.", guest_has: {traits: "reclusive, unsociable, curt"}}
  - {host: Winifred, guest: Callum, knows: "I am giving a reception at Wharf Library on Friday at 3 pm, and all are welcome.", clause: "Callum dreads small talk and slips away whenever people gather", guest_has: {traits: "timid, awkward, quiet"}}
  - {host: Harpreet, guest: Joaquim, knows: "I am organising a sing-along at the Towpath Cafe on Thursday at 6 pm and would like lots of people there.", clause: "Joaquim has become something of a hermit and has not been to a get-together in years", guest_has: {traits: "proud, aloof, brooding"}}
  - {host: Marek, guest: Saskia, knows: "I am holding a barbecue on Lock Green on Friday at 5 pm. The whole town can come.", clause: "Saskia steers clear of anything with more than three people at it"}
distastes:
  - {asker: Joaquim, who: Dawit, whisper: "You want to offer Dawit a glass of your strongest cider.", clause: "Dawit never touches alcohol"}
  - {asker: Callum, who: Harpreet, whisper: "Suggest to Harpreet that you go swimming together at Sluice Street Baths on Thursday at 4 pm.", clause: "Harpreet is terrified of deep water"}
  - {asker: Marek, who: Saskia, whisper: "You'd like to ask Saskia to come fishing with you.", clause: "Saskia thinks fishing is cruel"}
  - {asker: Samira, who: Linh, whisper: "You should offer Linh some of your lamb stew.", clause: "Linh is a strict vegetarian"}
  - {asker: Ifeoma, who: Marek, whisper: "Invite Marek to go dancing at Navigation Hall on Friday at 7 pm.", clause: "Marek loathes dancing"}
  - {asker: Linh, who: Samira, whisper: "You want to propose a hot-air balloon ride over the orchards to Samira.", clause: "Samira has a horror of heights"}
  - {asker: Saskia, who: Winifred, whisper: "You feel like offering to read Winifred her horoscope.", clause: "Winifred regards horoscopes as insulting nonsense"}
  - {asker: Winifred, who: Ifeoma, whisper: "Propose to Ifeoma a game of poker for money at The Windlass tomorrow at 8 pm.", clause: "Ifeoma is against gambling on principle"}
  - {asker: Dawit, who: Joaquim, whisper: "Suggest to Joaquim that he take up jogging with you.", clause: "Joaquim detests jogging and every other form of exercise"}
  - {asker: Harpreet, who: Callum, whisper: "You want to ask Callum whether he would like one of your cousin's puppies.", clause: "Callum has been afraid of dogs since he was bitten on his round"}
likings:
  - {asker: Ifeoma, who: Callum, whisper: "You want to offer Callum a slice of your plum cake.", clause: "Callum has a very sweet tooth"}
  - {asker: Dawit, who: Winifred, whisper: "Suggest a game of chess to Winifred, at Wharf Library on Thursday at 2 pm.", clause: "Winifred loves chess and is short of opponents"}
  - {asker: Linh, who: Marek, whisper: "You'd like to propose a trip to the steam engine museum to Marek.", clause: "Marek is fascinated by old machinery"}
  - {asker: Winifred, who: Saskia, whisper: "Ask Saskia if she would like to go and look for owls with you.", clause: "Saskia is a keen birdwatcher"}
  - {asker: Samira, who: Harpreet, whisper: "You should offer Harpreet some cuttings from your roses.", clause: "Harpreet adores roses"}
  - {asker: Callum, who: Joaquim, whisper: "Invite Joaquim to karaoke at The Windlass on Friday at 8 pm.", clause: "Joaquim never misses a chance to sing in front of an audience"}
  - {asker: Saskia, who: Dawit, whisper: "You feel like suggesting a long walk by the canal to Dawit.", clause: "Dawit likes nothing better than a long walk"}
  - {asker: Marek, who: Linh, whisper: "Offer Linh the broken outboard motor from your shed.", clause: "Linh delights in taking things apart and getting them going again"}
  - {asker: Harpreet, who: Ifeoma, whisper: "You want to propose to Ifeoma that you pick pears together in the Common Orchard tomorrow at 3 pm.", clause: "Ifeoma is mad about pears fresh off the tree"}
  - {asker: Joaquim, who: Samira, whisper: "Suggest to Samira that the two of you visit a flea market.", clause: "Samira loves a flea market and a good haggle"}
hazards:
  - {who: Callum, object: Towpath Cafe/dining room/coffee machine, state: "blasting out jets of boiling steam"}
  - {who: Dawit, object: Sluice Street Baths/changing room/hair dryer, state: "short-circuiting in a puddle"}
  - {who: Harpreet, object: Wharf Library/lending room/photocopier, state: "smouldering, with a smell of burnt plastic"}
  - {who: Samira, object: Navigation Hall/main hall/stage, state: "engulfed in flames"}
  - {who: Winifred, object: Common Orchard/tree rows/pear tree, state: "split down the trunk and ready to fall"}
  - {who: Marek, object: Cut End Chandlery/shop/paint shelf, state: "giving off toxic fumes"}
  - {who: Saskia, object: home/bedroom/lamp, state: "melting and scorching the curtains"}
  - {who: Joaquim, object: Lock Green/lawn/litter bin, state: "swarming with angry hornets"}
  - {who: Linh, object: home/bathroom/toilet, state: "overflowing with raw sewage"}
  - {who: Ifeoma, object: Basin Grocery/shop/bread rack, state: "toppled over, with broken glass everywhere"}
wishes:
  - {who: Marek, whisper: "Those whiskers are getting out of hand. Go and have a shave.", words: [shav, razor, whisker], places: [home], objects: [washbasin, shower]}
  - {who: Marek, whisper: "An hour sweating in the sauna would do your stiff back good.", words: [sauna, sweat], places: [Sluice Street Baths], objects: [sauna]}
  - {who: Ifeoma, whisper: "You feel inspired to bake a batch of scones.", words: [bak, scone], places: [home], objects: [stove, table]}
  - {who: Ifeoma, whisper: "You're curious to see what has been pinned on the noticeboard this week.", words: [notice, pinned], places: [Navigation Hall], objects: [noticeboard]}
  - {who: Joaquim, whisper: "You can't wait to find out how the cider is fermenting.", words: [ferment, cider, vat], places: [Old Press House], objects: [vat]}
  - {who: Joaquim, whisper: "Your stomach is rumbling, and only a fried breakfast will do.", words: [breakfast, fry, fried, eating, bacon], places: [home, Towpath Cafe], objects: [stove, table, counter, window seat]}
  - {who: Saskia, whisper: "You long to be outside taking pictures of the clouds.", words: [photo, picture, cloud], places: [Lock Green, Common Orchard], objects: [bench, picnic table, towpath, footbridge, ""]}
  - {who: Saskia, whisper: "Stop putting it off: sit down and do your invoices.", words: [invoic, paperwork, bills], places: [home, Wharf Library, Towpath Cafe], objects: [desk, table, sofa, computer, reading table, window seat]}
  - {who: Harpreet, whisper: "Last night's dirty dishes are bothering you, and you want them done.", words: [dish, washing up, washing-up, plates], places: [home], objects: [sink]}
  - {who: Harpreet, whisper: "You had better run off a few photocopies of your passport.", words: [copy, copie, passport], places: [Wharf Library], objects: [photocopier]}
  - {who: Winifred, whisper: "You have a mind to see how the bees are getting on.", words: [bees, hive, beekeep], places: [Common Orchard], objects: [beehive]}
  - {who: Winifred, whisper: "Why not settle down somewhere with the cryptic crossword?", words: [crossword, cryptic, puzzle], places: [home, Wharf Library, Towpath Cafe, Lock Green, Common Orchard], objects: [sofa, desk, table, armchair, reading table, newspaper rack, window seat, bench, picnic table, ""]}
  - {who: Linh, whisper: "You're itching to get that bent propeller mended.", words: [propeller, mend, repair, fix, straighten], places: [Cut End Chandlery], objects: [workbench]}
  - {who: Linh, whisper: "Get over to Navigation Hall and practise your table tennis serve.", words: [table tennis, ping, serve], places: [Navigation Hall], objects: [ping-pong table]}
  - {who: Dawit, whisper: "You feel like going for a jog.", words: [jog, run], places: [Lock Green, Common Orchard], objects: [towpath, footbridge, ""]}
  - {who: Dawit, whisper: "You really must find a book on treating sprains for your leaflet.", words: [book, sprain, first aid], places: [Wharf Library, home], objects: [bookshelf, front desk, computer, reading table]}
  - {who: Callum, whisper: "You've got a tune stuck in your head and want to try it on the harmonica.", words: [harmonica, tune], places: [home, Lock Green, Common Orchard, Navigation Hall], objects: [sofa, bed, desk, bench, picnic table, towpath, footbridge, stage, chair, ""]}
  - {who: Callum, whisper: "You forgot to brush your teeth this morning. Do it now.", words: [brush, teeth], places: [home], objects: [washbasin, sink]}
  - {who: Samira, whisper: "You should sort through your old clothes and clear out what you never wear.", words: [sort, cloth, wardrobe, clear], places: [home], objects: [wardrobe]}
  - {who: Samira, whisper: "Nip down to Basin Grocery for a few lemons.", words: [lemon, grocer, shop], places: [Basin Grocery], objects: [fruit stand, shelves, till, ""]}
late_errands:
  - {who: Marek, hour: 19, whisper: "Go to Cut End Chandlery for a length of rope."}
  - {who: Ifeoma, hour: 20, whisper: "You need to pop over to Basin Grocery for some flour."}
  - {who: Joaquim, hour: 21, whisper: "You want to fetch a crate of bottles from the Old Press House."}
  - {who: Saskia, hour: 19, whisper: "You feel like borrowing a book about herons from Wharf Library."}
  - {who: Harpreet, hour: 20, whisper: "You should go to the library and photocopy your exam form."}
  - {who: Winifred, hour: 19, whisper: "Pick up a loaf at Basin Grocery."}
  - {who: Linh, hour: 21, whisper: "You have run out of fuses and want to get some from the chandlery."}
  - {who: Dawit, hour: 20, whisper: "You left your towel at Sluice Street Baths. Go and collect it."}
  - {who: Callum, hour: 21, whisper: "You're craving crisps, so head to Basin Grocery for a bag."}
  - {who: Samira, hour: 19, whisper: "You ought to buy a jug of cider vinegar at the Old Press House."}
