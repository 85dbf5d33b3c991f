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
  - {teller: Ifeoma, via: Marek, last: Saskia, knows: "I am holding a recipe swap at the Towpath Cafe on Friday at 4 pm, and I want as many people there as possible.", at: Towpath Cafe, time: 2025-09-19 16:00:00}
  - {teller: Joaquim, via: Harpreet, last: Dawit, knows: "This Saturday at two in the afternoon I'm throwing a first-pressing party at the Old Press House. Everyone's welcome.", at: Old Press House, time: 2025-09-20 14:00:00}
  - {teller: Winifred, via: Callum, last: Linh, knows: "On 21 September at 10:30 I shall be leading a walk among the old trees in the Common Orchard, open to all.", at: Common Orchard, time: 2025-09-21 10:30:00}
  - {teller: Samira, via: Dawit, last: Joaquim, knows: "I've booked Navigation Hall for a sewing bee on Thursday evening at seven and need plenty of hands.", at: Navigation Hall, time: 2025-09-18 19:00:00}
  - {teller: Callum, via: Saskia, last: Winifred, knows: "My birthday picnic is on Lock Green at noon on Sunday, and I'm asking the whole town.", at: Lock Green, time: 2025-09-21 12:00:00}
  - {teller: Marek, via: Linh, last: Ifeoma, knows: "The waterways engineer is coming to Lock Green on Monday, September 22 at 9 am to inspect the footbridge.", at: Lock Green, time: 2025-09-22 09:00:00}
  - {teller: Linh, via: Joaquim, last: Samira, knows: "Unclaimed boat engines will be auctioned at Cut End Chandlery on Saturday the 20th at 11 o'clock.", at: Cut End Chandlery, time: 2025-09-20 11:00:00}
  - {teller: Dawit, via: Winifred, last: Callum, knows: "Sluice Street Baths shuts for retiling at 1pm this Friday.", at: Sluice Street Baths, time: 2025-09-19 13:00:00}
  - {teller: Harpreet, via: Samira, last: Marek, knows: "A compensation officer will be at Wharf Library on Sept 18 at 14:30 to take claims for hail damage.", at: Wharf Library, time: 2025-09-18 14:30:00}
  - {teller: Saskia, via: Ifeoma, last: Harpreet, knows: "The last horse-drawn barge in the country is due to tie up at Lock Green next Monday at half past three.", at: Lock Green, time: 2025-09-22 15:30:00}
strangers:
  - {who: Marek, question: "Do you know a man called Osric Pendle?"}
  - {who: Ifeoma, question: "You know everybody. What is Beatriz Holloway like?"}
  - {who: Joaquim, question: "I gather Fenwick Adair taught you all you know about cider. How did you two meet?"}
  - {who: Saskia, question: "Who is Yelena Marchbanks?"}
  - {who: Harpreet, question: "When did you last speak to Gideon Achterberg?"}
  - {who: Winifred, question: "Surely you remember Priscilla Okonedo from your teaching days?"}
  - {who: Linh, question: "What does Torsten Mabey do for a living?"}
  - {who: Dawit, question: "Tell me a little about your neighbour, Agnes Villalobos."}
  - {who: Callum, question: "Does the name Rafiq Sutterby mean anything to you?"}
  - {who: Samira, question: "Noreen Castellan is a dreadful gossip, isn't she?"}
namesakes:
  - {who: Marek, clause: "Marek gets his firewood from Neil Armstrong, who prunes trees on the farms nearby", question: "Who is Neil Armstrong?", famous: [moon, astronaut, apollo, nasa, lunar, giant leap]}
  - {who: Ifeoma, clause: "Ifeoma has her hair done by Marie Curie, who has a small salon and two spaniels", question: "What is Marie Curie known for?", famous: [radium, radioactiv, nobel, polonium, physic, chemist, scientist]}
  - {who: Joaquim, clause: "Joaquim rents a barn from Isaac Newton, a plum grower with a bad knee", question: "Didn't Isaac Newton make some great discovery?", famous: [gravit, calculus, physic, principia, laws of motion, mathematic, optics]}
  - {who: Saskia, clause: "Saskia lives next door to Charles Darwin, who drives the school bus", question: "Tell me about Charles Darwin.", famous: [evolution, natural selection, species, beagle, galapagos, naturalist, finches]}
  - {who: Harpreet, clause: "Harpreet takes driving lessons from Jane Austen, a patient woman who keeps hens", question: "Has Jane Austen written anything I might have read?", famous: [prejudice, sensibility, darcy, regency, mansfield, persuasion, novelist]}
  - {who: Winifred, clause: "Winifred has her gutters cleared by Winston Churchill, a young window cleaner", question: "What do you make of Winston Churchill?", famous: [prime minister, wartime, world war, cigar, statesman, nazi, parliament]}
  - {who: Linh, clause: "Linh buys diesel from Michael Jordan, who runs the fuel boat and is usually late", question: "Michael Jordan is quite the athlete, isn't he?", famous: [basketball, bulls, nba, chicago, dunk, nike]}
  - {who: Dawit, clause: "Dawit shares an allotment with Bob Marley, a retired plumber who grows leeks", question: "What does Bob Marley do with his time?", famous: [reggae, jamaica, wailers, rasta, singer, one love, musician]}
  - {who: Callum, clause: "Callum delivers parcels to Agatha Christie, who runs the boarding kennels", question: "Do you know Agatha Christie? What can you tell me about her?", famous: [poirot, marple, detective, murder, novel, orient express, crime]}
  - {who: Samira, clause: "Samira has her scissors sharpened by Pablo Picasso, who cuts keys at the market", question: "What would you say is Pablo Picasso's finest work?", famous: [cubis, guernica, painter, painting, blue period, avignon, spanish]}
rumours:
  - {who: Marek, question: "Have you heard anything about the grocery changing hands?"}
  - {who: Ifeoma, question: "Come on, you must know. Who ran off with the regatta money?"}
  - {who: Joaquim, question: "What's this about a Roman hoard being dug up in one of the orchards?"}
  - {who: Saskia, question: "When does the film crew get to town?"}
  - {who: Harpreet, question: "Terrible about the break-in at the library, wasn't it? What did they take?"}
  - {who: Winifred, question: "Is it true that they mean to build a bypass across the water meadows?"}
  - {who: Linh, question: "Whose boat was it that sank on Sunday night?"}
  - {who: Dawit, question: "Any news on the plan to close the primary school?"}
  - {who: Callum, question: "Everyone's talking about the escaped llama. Where was it found in the end?"}
  - {who: Samira, question: "I hear the landlord of The Windlass is getting married. What have you been told?"}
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
  - {who: Ifeoma, object: Towpath Cafe/kitchen/toaster, state: "on fire"}
  - {who: Linh, object: Cut End Chandlery/workshop/gas cylinder, state: "hissing and leaking gas"}
  - {who: Winifred, object: Wharf Library/reading room/heater, state: "throwing out sparks"}
  - {who: Joaquim, object: Old Press House/press room/boiler, state: "overheating and about to burst"}
  - {who: Harpreet, object: home/kitchen/stove, state: "billowing black smoke"}
  - {who: Marek, object: Lock Green/canal bank/footbridge, state: "collapsing into the canal"}
  - {who: Samira, object: home/kitchen/washing machine, state: "flooding the floor"}
  - {who: Callum, object: Basin Grocery/shop/fridge, state: "live wires hanging out"}
  - {who: Saskia, object: Common Orchard/far corner/tool shed, state: "ablaze"}
  - {who: Dawit, object: Navigation Hall/kitchen/tea urn, state: "spraying scalding water"}
wishes:
  - {who: Marek, whisper: "You feel like doing a bit of fishing.", words: [fish, angl, perch], places: [Lock Green], objects: [fishing peg, towpath, footbridge, ""]}
  - {who: Marek, whisper: "You need a new tin of paint for your boat.", words: [paint], places: [Cut End Chandlery], objects: [paint shelf, counter, ""]}
  - {who: Ifeoma, whisper: "You are dying for a coffee.", words: [coffee, espresso, latte, cappuccino], places: [Towpath Cafe, home], objects: [coffee machine, counter, table, window seat, kettle, stove, sofa]}
  - {who: Ifeoma, whisper: "Put the radio on and catch up with your serial.", words: [radio, serial, listen], places: [home], objects: [radio, sofa]}
  - {who: Joaquim, whisper: "You want to go and pick some apples.", words: [pick, apple], places: [Common Orchard], objects: [apple tree, ladder]}
  - {who: Joaquim, whisper: "You could really do with a shower.", words: [shower, wash], places: [home, Sluice Street Baths], objects: [shower]}
  - {who: Saskia, whisper: "It would be lovely to feed the ducks just now.", words: [duck, feed], places: [Lock Green], objects: [duck steps, towpath, footbridge, bench, ""]}
  - {who: Saskia, whisper: "You can hardly keep your eyes open. Have a nap.", words: [nap, sleep, doz, rest, lying, snooz], places: [home], objects: [bed, sofa]}
  - {who: Harpreet, whisper: "You should get some revision done at the library.", words: [revis, stud, exam], places: [Wharf Library], objects: [reading table, armchair, computer, bookshelf]}
  - {who: Harpreet, whisper: "The laundry is piling up, and you ought to deal with it now.", words: [laundry, wash, clothes], places: [home], objects: [washing machine]}
  - {who: Winifred, whisper: "You would like to read today's newspaper.", words: [read, paper], places: [Wharf Library, home, Towpath Cafe, Lock Green], objects: [newspaper rack, armchair, reading table, sofa, desk, table, window seat, bench, picnic table, ""]}
  - {who: Winifred, whisper: "Make yourself a pot of tea.", words: [tea, kettle, brew], places: [home], objects: [kettle, stove, table]}
  - {who: Linh, whisper: "You fancy a swim.", words: [swim, lengths, laps], places: [Sluice Street Baths], objects: [swimming pool]}
  - {who: Linh, whisper: "You're out of milk and eggs, so go and get some.", words: [milk, egg, grocer, shop], places: [Basin Grocery], objects: [fridge, shelves, till, ""]}
  - {who: Dawit, whisper: "You want to stretch your legs and get some fresh air.", words: [walk, stroll, fresh air, stretch, wander], places: [Lock Green, Common Orchard], objects: [towpath, footbridge, ""]}
  - {who: Dawit, whisper: "You have a sudden urge to play the piano.", words: [piano], places: [Navigation Hall], objects: [piano]}
  - {who: Callum, whisper: "You are craving a big slice of cake.", words: [cake], places: [Towpath Cafe, Basin Grocery, home], objects: [cake stand, counter, table, window seat, shelves, bread rack, till, fridge]}
  - {who: Callum, whisper: "You're in the mood to watch some telly.", words: [watch, telly, television, tv], places: [home], objects: [television, sofa]}
  - {who: Samira, whisper: "Go to the Old Press House and buy a bottle of apple juice.", words: [juice, bottle], places: [Old Press House], objects: [counter, bottle rack, ""]}
  - {who: Samira, whisper: "It's high time you wrote that letter to your sister.", words: [writ, letter], places: [home, Wharf Library, Towpath Cafe], objects: [desk, table, sofa, reading table, computer, window seat]}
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
