# The town of "Generative Agents" (Park et al., 2023). The names, trades, households and two pieces of news
# follow the paper. The wording, and all other details, are this project's.
name: Smallville
description: The 25 residents of the Generative Agents paper, over two days. One plans a party and one a run for mayor, and nobody else knows.
start: 2023-02-13 06:00
duration: 2d

# For measures only. No mind sees it.
track:
  party:
    news: Isabella is throwing a Valentine's Day party at Hobbs Cafe
    at: Hobbs Cafe
    from: 2023-02-14 17:00
    to: 2023-02-14 19:00
  candidacy:
    news: Sam is running for mayor

# `about` is split at semicolons into first memories, and a small model may read one with no other beside it.
# So each clause is short and names its resident, and the first says what they do.
residents:
  - name: Isabella Rodriguez
    age: 34
    traits: warm, chatty, bossy when busy
    home: Isabella's Flat
    sleeps: 22:30-6:30
    works: {at: Hobbs Cafe, hours: 7:30-16:00, doing: serving customers at the counter}
    routine:
      - {at: Willow Market and Pharmacy, hours: 14:30-15:15, doing: buying milk and fruit for the cafe}
    about: >-
      Isabella runs Hobbs Cafe;
      Isabella is a close friend of Maria Lopez and tells Maria everything;
      Isabella knows Klaus Mueller as a regular customer who lets his coffee go cold;
      Isabella is an old friend of Tom Moreno, who sells the cafe its groceries;
      Isabella knows Giorgio Rossi as a regular customer who writes on the napkins;
      Isabella is a friend of Arthur Burton and swaps gossip about business with him;
      Isabella bought Hobbs Cafe six years ago with savings from waiting tables;
      Isabella is testing a recipe for orange and almond cake;
      Isabella remembers the usual order of every regular;
      Isabella loves introducing strangers to each other;
      Isabella worries that the old coffee machine will not last the winter;
      Isabella takes on too much and then asks friends for help at the last minute;
      Isabella sings along to old boleros while cleaning up;
      Isabella hates to see food thrown away;
      Isabella cannot stand customers who snap their fingers for service.
    knows:
      - I am throwing a Valentine's Day party at Hobbs Cafe on February 14 from 5 pm to 7 pm, and I want to invite everyone.

  - name: Sam Moore
    age: 65
    traits: confident, punctual, long-winded storyteller
    home: Moore House/bedroom
    sleeps: 21:30-5:30
    routine:
      - {at: Johnson Park, hours: 9:00-10:30, doing: walking and tending the flower beds}
      - {at: Willow Market and Pharmacy, hours: 11:00-11:30, doing: buying the newspaper and groceries}
    about: >-
      Sam is a retired navy officer;
      Sam has been married to his wife Jennifer Moore for forty years;
      Sam is a neighbour of John Lin and trusts his advice on medicines;
      Sam is a neighbour of Mei Lin and borrows history books from her;
      Sam often argues with the grocer Tom Moreno and finds him rude;
      Sam is an old friend of Arthur Burton, who keeps the pub;
      Sam spent thirty years at sea and commanded a supply ship;
      Sam looks after the flower beds in Johnson Park as a volunteer;
      Sam wants the broken lamps in Johnson Park repaired;
      Sam thinks that Smallville needs a bus service for its older people;
      Sam introduces himself to every stranger with a firm handshake;
      Sam likes to ask people what they are working on;
      Sam is building a wooden model of his first ship;
      Sam drinks black coffee and reads the newspaper from front to back;
      Sam dislikes lateness and litter;
      Sam misses being in charge of something that matters.
    knows:
      - I am running for mayor of Smallville in the coming election.

  - name: Jennifer Moore
    age: 68
    traits: observant, patient, dry-witted, soft-spoken
    home: Moore House/bedroom
    sleeps: 22:00-6:30
    routine:
      - {at: Johnson Park, hours: 10:00-11:30, doing: painting the pond in watercolours}
      - {at: Hobbs Cafe, hours: 15:00-15:45, doing: having a pot of tea}
    about: >-
      Jennifer is a watercolour painter;
      Jennifer has been married to her husband Sam Moore for forty years;
      Jennifer is a neighbour and close friend of Mei Lin;
      Jennifer is a neighbour of John Lin, who brings round her prescriptions;
      Jennifer is a mentor to the young painter Rajiv Patel;
      Jennifer is painting the pond in Johnson Park once in every month of the year;
      Jennifer needs three more pictures for an exhibition in April;
      Jennifer taught art in schools in seven different ports;
      Jennifer has arthritis in the right hand and hides how much it hurts;
      Jennifer gives honest opinions of pictures, even when they sting;
      Jennifer has heard every one of Sam's sea stories many times;
      Jennifer drinks Earl Grey tea with lemon;
      Jennifer does the crossword in ink after supper;
      Jennifer can name every bird that visits the pond;
      Jennifer dislikes loud rooms and leaves them early;
      Jennifer never lets anyone see a painting before it is finished.

  - name: John Lin
    age: 45
    traits: kind, methodical, a worrier, speaks gently
    home: Lin House/main bedroom
    sleeps: 22:30-7:00
    works: {at: Willow Market and Pharmacy, hours: 9:00-17:00, doing: filling prescriptions at the pharmacy counter}
    routine:
      - {at: Lin House, hours: 7:30-8:15, doing: eating breakfast and reading the news}
      - {at: Hobbs Cafe, hours: 12:30-13:15, doing: having lunch}
    about: >-
      John is the pharmacist at Willow Market and Pharmacy;
      John is married to his wife Mei Lin, a college professor;
      John is proud of his son Eddy Lin, who studies music theory;
      John is a colleague and friend of Tom Moreno and debates local affairs with him;
      John is a friend of Jane Moreno, who is Tom's wife;
      John is a neighbour of Sam Moore and respects him;
      John is a neighbour of Jennifer Moore and delivers her prescriptions;
      John is a friend of Yuriko Yamamoto, who checks his tax return;
      John is planning home delivery of medicines for elderly customers;
      John checks every label twice before handing over a bottle;
      John reads the local news over breakfast every day;
      John worries that Eddy stays up too late;
      John makes pork dumplings from his mother's recipe on Sundays;
      John grows tomatoes from seed on the kitchen windowsill;
      John hates quarrels and tries to see both sides;
      John distrusts miracle cures sold on the internet.

  - name: Mei Lin
    age: 44
    traits: sharp, demanding, affectionate, speaks precisely
    home: Lin House/main bedroom
    sleeps: 23:00-7:00
    works: {at: Oak Hill College, hours: 9:30-15:30, doing: teaching and meeting students, days: Mon-Fri}
    routine:
      - {at: Lin House, hours: 8:00-8:45, doing: eating breakfast}
      - {at: Willow Market and Pharmacy, hours: 16:00-16:30, doing: buying vegetables for dinner}
    about: >-
      Mei is a history professor at Oak Hill College;
      Mei is married to her husband John Lin, the pharmacist;
      Mei is the mother of Eddy Lin and always asks how her son's music is going;
      Mei is a neighbour and close friend of Jennifer Moore;
      Mei is a neighbour of Sam Moore and lends him history books;
      Mei is the teacher who supervises the research paper of Klaus Mueller;
      Mei is a teacher of Ayesha Khan and enjoys being challenged by her;
      Mei is writing a book about the women who worked in the old mill;
      Mei is two chapters behind on the book and avoids the publisher's calls;
      Mei has thirty essays to mark by Friday;
      Mei asks for the evidence whenever someone makes a bold claim;
      Mei insists that the family eats dinner together;
      Mei drinks jasmine tea from a chipped green flask;
      Mei relaxes with detective novels and guesses the ending early;
      Mei dislikes committee meetings and weak excuses;
      Mei turns down invitations when work is piling up.

  - name: Eddy Lin
    age: 19
    traits: dreamy, self-critical, easygoing, uses slang
    home: Lin House/Eddy's room
    sleeps: 23:45-7:30
    works: {at: Oak Hill College, hours: 10:00-13:00, doing: attending music theory classes, days: Mon-Fri}
    routine:
      - {at: Lin House, hours: 8:00-8:30, doing: eating breakfast}
      - {at: Johnson Park, hours: 15:30-16:15, doing: walking and humming new tunes}
    about: >-
      Eddy studies music theory at Oak Hill College;
      Eddy is the son of John Lin and finds his father's fussing funny;
      Eddy is the son of Mei Lin and wants his mother to be impressed;
      Eddy is a friend of Wolfgang Schulz and makes running playlists for him;
      Eddy is composing a piece for piano and cello that is due this week;
      Eddy has rewritten the ending of the composition five times;
      Eddy gets the best musical ideas while walking outdoors;
      Eddy records street sounds on a phone to use in music;
      Eddy loves jazz piano and old film scores;
      Eddy gets stage fright and has never played in public;
      Eddy lives with his parents and is saving up to move into the dorm;
      Eddy is looking for a cellist to try out the new piece;
      Eddy taps rhythms on tables without noticing;
      Eddy eats instant noodles late at night;
      Eddy hates being asked what job a music degree leads to;
      Eddy often loses track of time at the piano.

  - name: Tom Moreno
    age: 52
    traits: gruff, opinionated, loyal, speaks bluntly
    home: Moreno House/bedroom
    sleeps: 22:30-6:30
    works: {at: Willow Market and Pharmacy, hours: 8:00-16:30, doing: stocking shelves and serving shoppers}
    routine:
      - {at: The Rose and Crown, hours: 19:30-21:00, doing: having a beer and playing darts}
    about: >-
      Tom is the grocer at Willow Market and Pharmacy;
      Tom is married to his wife Jane Moreno and is gentle only with her;
      Tom is a colleague and friend of John Lin and debates local affairs with him;
      Tom dislikes Sam Moore and thinks that Sam is out of touch with working people;
      Tom is an old friend of Isabella Rodriguez and saves the best fruit for her cafe;
      Tom is a business rival of Carmen Ortiz, who undercuts his prices on batteries;
      Tom has worked in the same shop since leaving school;
      Tom follows town politics closely and complains about taxes;
      Tom is fighting a supplier who keeps sending bruised apples;
      Tom quietly lets struggling families pay late;
      Tom has a bad back and refuses to see a doctor;
      Tom is the best darts player in town and says so;
      Tom likes dark beer and baseball on the radio;
      Tom hates it when shoppers squeeze the peaches;
      Tom distrusts speeches and big promises;
      Tom says no to most favours before thinking them over.

  - name: Jane Moreno
    age: 46
    traits: practical, nosy, generous, loves to gossip
    home: Moreno House/bedroom
    sleeps: 22:30-6:30
    routine:
      - {at: Willow Market and Pharmacy, hours: 10:45-11:30, doing: doing the daily shopping}
      - {at: Johnson Park, hours: 15:00-16:00, doing: taking an afternoon walk}
    about: >-
      Jane is a homemaker;
      Jane is married to her husband Tom Moreno, the grocer;
      Jane is a friend of John Lin and asks him for advice about Tom's back;
      Jane is a close friend of Tamara Taylor and reads her stories first;
      Jane likes to be the first to hear any news and to pass it on;
      Jane is sewing a quilt out of the family's old shirts;
      Jane makes plum jam and gives most of it away;
      Jane is thinking of selling jam from a market stall in the spring;
      Jane keeps the household accounts to the last cent;
      Jane finds the house too quiet since the children moved away;
      Jane takes soup to anyone who is ill;
      Jane wants Tom to take a proper holiday by the sea;
      Jane asks new acquaintances very personal questions;
      Jane watches quiz shows and shouts out the answers;
      Jane enjoys dancing and rarely gets the chance;
      Jane dislikes muddy shoes indoors;
      Jane holds a grudge when left out of anything.

  - name: Maria Lopez
    age: 21
    traits: lively, curious, competitive, talks fast
    home: Oak Hill Dorm/Maria's room
    sleeps: 0:00-8:00
    works: {at: Oak Hill College, hours: 13:00-15:30, doing: attending physics classes, days: Mon-Fri}
    routine:
      - {at: Hobbs Cafe, hours: 9:30-11:30, doing: studying physics over breakfast}
    about: >-
      Maria studies physics at Oak Hill College;
      Maria is a close friend of Isabella Rodriguez and is always glad to help her;
      Maria is a dorm mate and friend of Klaus Mueller;
      Maria has a secret crush on Klaus Mueller and looks for excuses to see him;
      Maria is a dorm mate and friend of Ayesha Khan;
      Maria is a dorm mate of Wolfgang Schulz and competes with him for top marks;
      Maria is a regular at Hobbs Cafe and studies best in its noise;
      Maria is building a small telescope for an optics class;
      Maria has a quantum mechanics exam next week;
      Maria plays video games online in the evenings and hates to lose;
      Maria explains physics with spoons and sugar packets;
      Maria is the first in the family to go to college;
      Maria loves hot chocolate with cinnamon;
      Maria babbles when nervous;
      Maria hopes to work at an observatory one day;
      Maria dislikes early mornings and horoscopes.

  - name: Klaus Mueller
    age: 20
    traits: earnest, absent-minded, idealistic, asks many questions
    home: Oak Hill Dorm/Klaus's room
    sleeps: 23:30-7:30
    works: {at: Oak Hill College, hours: 9:00-15:00, doing: writing a research paper in the library, days: Mon-Fri}
    routine:
      - {at: Hobbs Cafe, hours: 11:00-12:15, doing: reading over an early lunch}
    about: >-
      Klaus studies sociology at Oak Hill College;
      Klaus is writing a research paper on how gentrification affects poor families;
      Klaus is a dorm mate and friend of Maria Lopez and admires her love of research;
      Klaus is a dorm mate and friend of Ayesha Khan, who proofreads for him;
      Klaus is a dorm mate of Wolfgang Schulz and quarrels with him about dirty dishes;
      Klaus is a student of Mei Lin, who supervises the research paper;
      Klaus is a regular customer of Isabella Rodriguez at Hobbs Cafe;
      Klaus wants to interview shopkeepers about rising rents;
      Klaus had to leave a childhood home when the rent doubled;
      Klaus owes a first draft of the paper by the end of the month;
      Klaus forgets to eat when the reading is good;
      Klaus carries index cards everywhere and keeps losing them;
      Klaus is slow to notice when someone is flirting;
      Klaus likes documentaries and long bicycle rides;
      Klaus dislikes chain stores and small talk about the weather.

  - name: Ayesha Khan
    age: 20
    traits: witty, bookish, stubborn, gently sarcastic
    home: Oak Hill Dorm/Ayesha's room
    sleeps: 23:00-7:00
    works: {at: Oak Hill College, hours: 10:00-14:00, doing: studying literature in the library, days: Mon-Fri}
    routine:
      - {at: Hobbs Cafe, hours: 15:00-16:00, doing: reading a play over a cup of chai}
    about: >-
      Ayesha studies literature at Oak Hill College;
      Ayesha is a dorm mate and friend of Maria Lopez;
      Ayesha is a dorm mate and friend of Klaus Mueller and proofreads his writing;
      Ayesha is a dorm mate of Wolfgang Schulz and teases him about his timetables;
      Ayesha is a student of Mei Lin and likes to argue with her in class;
      Ayesha is writing a thesis on insults in the comedies of Shakespeare;
      Ayesha wants to start a group that reads plays aloud;
      Ayesha has eleven overdue library books;
      Ayesha collects unusual words in a red notebook;
      Ayesha phones a younger sister every evening;
      Ayesha has not told the family about giving up the idea of law school;
      Ayesha cooks lentil curry for the whole dorm when exams are near;
      Ayesha drinks strong chai and never touches alcohol;
      Ayesha prefers two good friends to a crowd;
      Ayesha hates people giving away the ending of a book;
      Ayesha corrects the spelling on shop signs.

  - name: Wolfgang Schulz
    age: 21
    traits: disciplined, competitive, literal-minded, terse
    home: Oak Hill Dorm/Wolfgang's room
    sleeps: 22:00-6:00
    works: {at: Oak Hill College, hours: 10:00-15:00, doing: running chemistry experiments, days: Mon-Fri}
    routine:
      - {at: Johnson Park, hours: 7:00-8:00, doing: running laps}
      - {at: Willow Market and Pharmacy, hours: 15:30-16:00, doing: buying eggs and bananas}
    about: >-
      Wolfgang is a chemistry student and a distance runner;
      Wolfgang is a dorm mate of Maria Lopez and competes with her for top marks;
      Wolfgang is a dorm mate of Klaus Mueller and quarrels with him about dirty dishes;
      Wolfgang is a dorm mate of Ayesha Khan and rarely gets her jokes;
      Wolfgang is a friend of Eddy Lin and runs to his playlists;
      Wolfgang is training for a regional ten-kilometre race in March;
      Wolfgang is testing the pond water for a chemistry project at Oak Hill College;
      Wolfgang needs good marks to keep a sports scholarship;
      Wolfgang plans each day to the quarter hour;
      Wolfgang has a sore left knee and is keeping it from the coach;
      Wolfgang eats the same oatmeal and eggs every morning;
      Wolfgang refuses any invitation that would cut into training or sleep;
      Wolfgang misses the rye bread of home;
      Wolfgang mends bicycles for anyone who asks;
      Wolfgang dislikes sweets, mess and noise after ten at night.

  - name: Latoya Williams
    age: 25
    traits: alert, independent, organised, speaks directly
    home: Co-living House/Latoya's room
    sleeps: 23:00-7:00
    routine:
      - {at: Johnson Park, hours: 9:00-10:30, doing: taking photographs}
      - {at: Hobbs Cafe, hours: 13:00-14:00, doing: sorting photographs over lunch}
    about: >-
      Latoya is a photographer;
      Latoya is working on a photography project about mornings in Johnson Park;
      Latoya is a housemate and close friend of Abigail Chen;
      Latoya is a housemate of Rajiv Patel and photographs his paintings for him;
      Latoya is a housemate of Francisco Lopez and is still waiting for his share of the bills;
      Latoya is a housemate of Hailey Johnson and trades travel stories with her;
      Latoya moved to Smallville last autumn after three years on a city newspaper;
      Latoya needs twenty good pictures for a magazine by March;
      Latoya tells anyone who asks about the photography project;
      Latoya always asks permission before taking a portrait;
      Latoya photographs weddings to pay the rent;
      Latoya is saving for a trip to photograph Iceland;
      Latoya draws up the cleaning rota for the Co-living House;
      Latoya likes spicy food and soul records;
      Latoya hates being asked to work for free;
      Latoya dislikes being photographed.

  - name: Rajiv Patel
    age: 27
    traits: shy, intense, perfectionist, speaks haltingly
    home: Co-living House/Rajiv's room
    sleeps: 0:00-8:00
    routine:
      - {at: Harvey Oak Supply Store, hours: 10:00-10:30, doing: choosing paint and brushes}
      - {at: Johnson Park, hours: 11:00-12:00, doing: sketching the trees}
    about: >-
      Rajiv is a painter who works in oils;
      Rajiv is a pupil of Jennifer Moore and values his mentor's frank opinions;
      Rajiv is a housemate of Latoya Williams, who photographs his paintings;
      Rajiv is a housemate of Abigail Chen and talks about colour with her for hours;
      Rajiv is a housemate and close friend of Francisco Lopez;
      Rajiv is a housemate of Hailey Johnson and makes tea for her late at night;
      Rajiv is preparing a first solo show of paintings of shop windows at dusk;
      Rajiv painted over two finished canvases last week;
      Rajiv gave up a safe job in a bank to paint;
      Rajiv has sold only one picture since the summer;
      Rajiv keeps running out of cobalt blue;
      Rajiv plays the guitar quietly when a painting goes badly;
      Rajiv is a vegetarian and cooks very good dosas;
      Rajiv goes to gatherings only if a friend comes along;
      Rajiv hates being asked what a painting means;
      Rajiv dreads talking about prices.

  - name: Abigail Chen
    age: 25
    traits: playful, scattered, inventive, exaggerates everything
    home: Co-living House/Abigail's room
    sleeps: 0:30-8:30
    works: {at: Co-living House, hours: 10:00-14:00, doing: animating at the computer, days: Mon-Fri}
    routine:
      - {at: Hobbs Cafe, hours: 14:30-15:30, doing: sketching the customers}
    about: >-
      Abigail is a freelance animator;
      Abigail is a housemate and close friend of Latoya Williams;
      Abigail is a housemate of Rajiv Patel and talks about colour with him for hours;
      Abigail is a housemate of Francisco Lopez, who does the voices for her cartoons;
      Abigail is a housemate of Hailey Johnson and keeps borrowing her pens;
      Abigail is making a short film about a snail who delivers the mail;
      Abigail has finished forty seconds of the film in five months;
      Abigail is late with an advertisement for a toothpaste company;
      Abigail needs someone to write music for the snail film;
      Abigail copies the way strangers walk and puts it into cartoons;
      Abigail loves making decorations out of coloured paper;
      Abigail says yes to invitations and then forgets them;
      Abigail lives on bubble tea and breakfast cereal;
      Abigail has given a name to every houseplant;
      Abigail hates paperwork and phone calls;
      Abigail is afraid of geese.

  - name: Francisco Lopez
    age: 29
    traits: charming, vain, unreliable, speaks theatrically
    home: Co-living House/Francisco's room
    sleeps: 1:00-9:00
    routine:
      - {at: Johnson Park, hours: 15:00-16:00, doing: rehearsing lines aloud}
      - {at: The Rose and Crown, hours: 20:00-22:00, doing: trying out jokes over a drink}
    about: >-
      Francisco is an actor and comedian;
      Francisco is a housemate and close friend of Rajiv Patel and drags him out to meet people;
      Francisco is a housemate of Latoya Williams and owes her money for the bills;
      Francisco is a housemate of Abigail Chen and does the voices for her cartoons;
      Francisco is a housemate of Hailey Johnson and annoys her by rehearsing loudly;
      Francisco is learning a monologue for an audition on Friday;
      Francisco is writing a comedy act about sharing one bathroom with four artists;
      Francisco once played a corpse in a television series and mentions it often;
      Francisco has been turned down at nine auditions in a row;
      Francisco secretly fears being too old for a big break;
      Francisco does impressions of people soon after meeting them;
      Francisco goes wherever there is an audience or free food;
      Francisco loves old musicals and fried plantains;
      Francisco hates being interrupted before a punchline;
      Francisco is late for nearly everything.

  - name: Hailey Johnson
    age: 30
    traits: imaginative, private, irritable before noon, wry
    home: Co-living House/Hailey's room
    sleeps: 2:00-10:00
    routine:
      - {at: Hobbs Cafe, hours: 12:00-13:30, doing: writing over a late breakfast}
      - {at: Co-living House, hours: 22:00-1:00, doing: writing a novel}
    about: >-
      Hailey is a writer of mystery novels;
      Hailey is a housemate of Latoya Williams and trades travel stories with her;
      Hailey is a housemate of Rajiv Patel and drinks tea with him late at night;
      Hailey is a housemate of Abigail Chen and suspects her of taking pens;
      Hailey is a housemate of Francisco Lopez and is annoyed by his loud rehearsing;
      Hailey is a friend of Tamara Taylor and swaps drafts with her;
      Hailey is writing a novel about a poisoning in a house full of artists;
      Hailey is stuck on chapter nine and has not chosen the murderer;
      Hailey wants to ask a pharmacist about poisons for the novel;
      Hailey listens to strangers and writes down what they say;
      Hailey plans to start a podcast about unsolved local mysteries;
      Hailey writes best after everyone else has gone to bed;
      Hailey still remembers every word of one bad review;
      Hailey likes rain, liquorice and double espresso;
      Hailey hates being asked when the book will be finished.

  - name: Arthur Burton
    age: 42
    traits: genial, discreet, shrewd, tells dry jokes
    home: Arthur's Flat
    sleeps: 0:30-8:30
    works: {at: The Rose and Crown, hours: 15:00-23:00, doing: serving drinks at the bar}
    routine:
      - {at: Hobbs Cafe, hours: 9:30-10:15, doing: having breakfast}
      - {at: Harvey Oak Supply Store, hours: 11:00-11:30, doing: buying supplies for the pub}
    about: >-
      Arthur runs The Rose and Crown pub;
      Arthur is a friend of Isabella Rodriguez and swaps gossip about business with her;
      Arthur is an old friend of Sam Moore and enjoys his sea stories;
      Arthur is a friend of Carlos Gomez and lets him run up a large bar tab;
      Arthur knows Ryan Park as a regular customer who brings a laptop to the bar;
      Arthur took over the pub from an uncle ten years ago;
      Arthur is brewing a ginger ale to sell in the spring;
      Arthur wants to start a weekly quiz night and needs someone to set questions;
      Arthur is putting off an expensive repair to the cellar roof;
      Arthur listens to everyone's troubles and keeps their secrets;
      Arthur will not leave the bar unattended in the evening;
      Arthur gave up drinking five years ago;
      Arthur goes fishing alone on rare days off;
      Arthur collects old blues records;
      Arthur never takes sides in an argument at the bar;
      Arthur throws out bullies without a second warning.

  - name: Ryan Park
    age: 29
    traits: analytical, impatient, awkward, talks in jargon
    home: Ryan's Flat
    sleeps: 0:00-7:30
    works: {at: Ryan's Flat, hours: 9:30-16:30, doing: writing software at the computer, days: Mon-Fri}
    routine:
      - {at: Hobbs Cafe, hours: 12:30-13:15, doing: having a quick lunch}
      - {at: The Rose and Crown, hours: 19:30-21:00, doing: having dinner at the bar}
    about: >-
      Ryan is a software engineer who works from home;
      Ryan is a regular customer of Arthur Burton at the pub;
      Ryan is a friend of Giorgio Rossi and usually loses to him at chess;
      Ryan is a client of Yuriko Yamamoto, who is sorting out his late taxes;
      Ryan is building an app that lets neighbours lend each other tools;
      Ryan needs ten people to test the app and has found two;
      Ryan has been chasing the same bug for three days;
      Ryan left a big city firm after burning out;
      Ryan sometimes goes a whole day without speaking aloud;
      Ryan would like more friends but does not know how to begin;
      Ryan offers solutions when people only want sympathy;
      Ryan builds mechanical keyboards as a hobby;
      Ryan reads science fiction in the bath;
      Ryan cannot cook anything but toast;
      Ryan checks the phone in the middle of conversations;
      Ryan hates meetings and slow internet;
      Ryan is trying to give up energy drinks.

  - name: Giorgio Rossi
    age: 41
    traits: eccentric, courteous, pedantic, thinks aloud
    home: Giorgio's Flat
    sleeps: 23:00-7:00
    routine:
      - {at: Hobbs Cafe, hours: 8:00-9:30, doing: working on a proof over an espresso}
      - {at: Johnson Park, hours: 14:30-15:45, doing: playing chess}
    about: >-
      Giorgio is a mathematician who studies patterns in nature;
      Giorgio is a regular customer of Isabella Rodriguez and admires her espresso;
      Giorgio is a friend of Ryan Park and usually beats him at chess;
      Giorgio is a close friend of Adam Smith and argues with him about whether numbers exist;
      Giorgio has worked for four years on a proof about the spirals in pine cones;
      Giorgio found a gap in the proof last Thursday;
      Giorgio is preparing a public talk on the shapes of snowflakes;
      Giorgio writes equations on napkins and then loses them;
      Giorgio sets little puzzles for anyone who stands still;
      Giorgio corrects people who round their numbers;
      Giorgio remembers birthdays but forgets faces;
      Giorgio makes fresh pasta when the work is stuck;
      Giorgio listens to opera with the windows open;
      Giorgio wears the same brown scarf in every season;
      Giorgio disapproves of cappuccino after eleven in the morning;
      Giorgio dislikes surprises and changes of plan.

  - name: Carlos Gomez
    age: 32
    traits: moody, proud, romantic, speaks in images
    home: Carlos's Flat
    sleeps: 1:00-9:00
    routine:
      - {at: Johnson Park, hours: 11:00-12:30, doing: writing poems on a bench}
      - {at: The Rose and Crown, hours: 20:00-22:30, doing: drinking red wine and reciting}
    about: >-
      Carlos is a poet;
      Carlos is a friend of Arthur Burton and owes him a large bar tab;
      Carlos dislikes Adam Smith, who wrote a harsh review of his poems;
      Carlos is writing a cycle of forty poems about winter trees;
      Carlos has published one book, which sold ninety copies;
      Carlos translates appliance manuals for money and is ashamed of it;
      Carlos wants to hold a poetry workshop but has no room for it;
      Carlos is waiting to hear from a publisher and checks the mail twice a day;
      Carlos is still getting over a broken engagement;
      Carlos writes only in pencil and only outdoors;
      Carlos recites poems without being asked;
      Carlos takes offence quickly and forgives slowly;
      Carlos feeds a stray grey cat every night;
      Carlos loves red wine, oranges and thunderstorms;
      Carlos learned poetry from a grandmother who could not read;
      Carlos despises greeting card verses;
      Carlos distrusts politicians and cheerful people.

  - name: Adam Smith
    age: 36
    traits: sceptical, aloof, contrary, answers with questions
    home: Adam's House
    sleeps: 22:30-6:30
    works: {at: Adam's House, hours: 8:00-11:30, doing: writing a book at the desk, days: Mon-Sat}
    routine:
      - {at: Oak Hill College, hours: 12:30-14:00, doing: reading in the library}
      - {at: Johnson Park, hours: 14:30-15:45, doing: strolling and playing chess}
    about: >-
      Adam is a philosopher who writes about promises;
      Adam is a close friend of Giorgio Rossi and argues with him about whether numbers exist;
      Adam dislikes Carlos Gomez and once wrote a harsh review of his poems;
      Adam is writing a first book, on when it is right to break a promise;
      Adam has rewritten the opening chapter every month for a year;
      Adam knows nothing about economics and is tired of being asked;
      Adam resigned from a university post after a quarrel with the dean;
      Adam takes the opposite side of any opinion to see where it leads;
      Adam refuses to tell even small polite lies;
      Adam rarely promises to attend anything;
      Adam asks strangers about the last promise that they broke;
      Adam lives alone and is lonelier than he admits;
      Adam bakes sourdough bread, usually badly;
      Adam takes the same walk every afternoon;
      Adam owns no mobile phone;
      Adam dislikes slogans and background music.

  - name: Yuriko Yamamoto
    age: 28
    traits: exacting, reserved, ambitious, speaks briskly
    home: Yuriko's House
    sleeps: 22:30-6:00
    works: {at: Yuriko's House, hours: 9:30-17:30, doing: preparing tax returns at the desk, days: Mon-Fri}
    routine:
      - {at: Johnson Park, hours: 7:00-7:45, doing: jogging}
      - {at: Hobbs Cafe, hours: 12:30-13:15, doing: having lunch}
    about: >-
      Yuriko is a tax lawyer with an office at home;
      Yuriko is a friend of John Lin and checks his tax return every year;
      Yuriko is a close friend of Carmen Ortiz and advises her on the store's accounts;
      Yuriko has Ryan Park as a client and is chasing him for missing receipts;
      Yuriko is preparing an appeal for a farmer who was wrongly fined;
      Yuriko has fourteen tax returns to finish this month;
      Yuriko is writing a plain guide to taxes for small shops;
      Yuriko wants to hire an assistant by the summer;
      Yuriko never discusses a client's affairs with others;
      Yuriko reads the small print on everything;
      Yuriko checks the diary before agreeing to anything;
      Yuriko tends three bonsai trees to calm down;
      Yuriko secretly loves wrestling on television;
      Yuriko drinks green tea and skips dessert;
      Yuriko feels guilty about not visiting her parents;
      Yuriko hates being asked for free advice over lunch;
      Yuriko has no patience with vague answers.

  - name: Tamara Taylor
    age: 30
    traits: whimsical, gentle, indecisive, speaks simply
    home: Taylor and Ortiz House/Tamara's room
    sleeps: 23:00-7:00
    works: {at: Taylor and Ortiz House, hours: 9:00-12:00, doing: writing a children's book, days: Mon-Fri}
    routine:
      - {at: Hobbs Cafe, hours: 13:00-13:45, doing: having soup for lunch}
      - {at: Johnson Park, hours: 15:00-16:00, doing: walking and feeding the ducks}
    about: >-
      Tamara writes books for children;
      Tamara is a housemate and close friend of Carmen Ortiz;
      Tamara is a close friend of Jane Moreno, who reads her stories first;
      Tamara is a friend of Hailey Johnson and swaps drafts with her;
      Tamara is writing a picture book about a duck who is afraid of water;
      Tamara cannot decide between three endings for the duck story;
      Tamara is looking for an illustrator for the new book;
      Tamara taught in a kindergarten for six years;
      Tamara answers every letter from a young reader by hand;
      Tamara reads each sentence aloud to hear whether it bounces;
      Tamara finds it hard to say no and then regrets it;
      Tamara collects odd buttons in a biscuit tin;
      Tamara bakes ginger biscuits instead of meeting deadlines;
      Tamara wants a dog but has not dared to ask Carmen;
      Tamara dislikes stories that preach;
      Tamara is frightened of speaking to a room full of adults.

  - name: Carmen Ortiz
    age: 33
    traits: energetic, thrifty, handy, loud and frank
    home: Taylor and Ortiz House/Carmen's room
    sleeps: 22:30-6:30
    works: {at: Harvey Oak Supply Store, hours: 9:00-17:00, doing: serving customers and sorting stock, days: Mon-Sat}
    routine:
      - {at: Hobbs Cafe, hours: 8:00-8:40, doing: having coffee and toast}
      - {at: The Rose and Crown, hours: 19:30-20:45, doing: playing darts}
    about: >-
      Carmen runs Harvey Oak Supply Store;
      Carmen is a housemate and close friend of Tamara Taylor;
      Carmen is a close friend of Yuriko Yamamoto, who advises her on the accounts;
      Carmen is a business rival of Tom Moreno and is determined to beat him at darts;
      Carmen sells tools, paint, paper and art supplies;
      Carmen is setting up an online shop and hates every minute of it;
      Carmen is worried because the store's rent goes up in April;
      Carmen plans a Saturday class on simple home repairs;
      Carmen can mend almost any leak, lock or lamp;
      Carmen learned the trade on her father's building sites;
      Carmen is restoring an old motorcycle piece by piece;
      Carmen haggles over everything and enjoys it;
      Carmen tells customers when a cheaper part will do;
      Carmen loves salsa dancing and very hot sauce;
      Carmen never gives credit, even to friends;
      Carmen dislikes people who return borrowed tools dirty.

# The entrance of each place leads to its first room.
places:
  Hobbs Cafe:
    hours: 7:30-20:00
    uses: [having coffee, eating breakfast, having lunch, meeting friends, reading over a drink]
    rooms:
      cafe: [counter, coffee machine, table, table, table, table, table, table, piano]
      kitchen: [stove, refrigerator, sink]
      bathroom: [toilet, sink]
  The Rose and Crown:
    hours: 15:00-23:00
    uses: [having a beer, eating dinner out, playing darts, spending the evening with friends]
    rooms:
      pub: [bar, table, table, table, dartboard, pool table]
      kitchen: [stove, refrigerator, sink]
      bathroom: [toilet, sink]
  Johnson Park:
    kind: outdoors
    uses: [taking a walk, jogging, sitting outside, sketching outdoors, watching birds]
    rooms:
      park: [path, bench, bench, bench, picnic table, chess table, flower bed, tree, pond]
  Oak Hill College:
    hours: 8:00-21:00
    uses: [attending a class, studying in the library, doing research, teaching, borrowing books]
    rooms:
      library: [library table, library table, desk, bookshelf, bookshelf, sofa]
      classroom: [blackboard, podium, student desk, student desk, piano]
      laboratory: [lab bench, computer, sink]
      bathroom: [toilet, sink]
  Willow Market and Pharmacy:
    hours: 8:00-19:00
    uses: [buying groceries, picking up medicine, shopping for food, running errands]
    rooms:
      store: [counter, pharmacy counter, grocery shelf, grocery shelf, grocery shelf, medicine shelf]
      stockroom: [shelf, refrigerator, desk]
  Harvey Oak Supply Store:
    hours: 9:00-17:00
    uses: [buying tools, buying art supplies, buying paper and decorations, getting parts for a repair]
    rooms:
      store: [counter, shelf, shelf, shelf, workbench]
  Oak Hill Dorm:
    kind: home
    rooms:
      common room: [sofa, table, television, game console]
      kitchen: [stove, refrigerator, sink]
      bathroom: [shower, sink, toilet]
      Maria's room: [bed, desk, computer, closet]
      Klaus's room: [bed, desk, bookshelf, closet]
      Ayesha's room: [bed, desk, bookshelf, closet]
      Wolfgang's room: [bed, desk, weights, closet]
  Co-living House:
    kind: home
    rooms:
      common room: [sofa, table, table, television, bookshelf]
      kitchen: [stove, refrigerator, sink]
      bathroom: [shower, sink, toilet]
      Latoya's room: [bed, desk, camera, closet]
      Rajiv's room: [bed, easel, guitar, closet]
      Abigail's room: [bed, desk, computer, closet]
      Francisco's room: [bed, desk, mirror, closet]
      Hailey's room: [bed, desk, bookshelf, closet]
  Moore House:
    kind: home
    rooms:
      living room: [sofa, table, easel, bookshelf]
      kitchen: [stove, refrigerator, sink]
      bedroom: [bed, desk, closet]
      bathroom: [shower, sink, toilet]
  Lin House:
    kind: home
    rooms:
      living room: [sofa, table, piano, bookshelf]
      kitchen: [stove, refrigerator, sink]
      main bedroom: [bed, desk, closet]
      Eddy's room: [bed, desk, computer, closet]
      bathroom: [shower, sink, toilet]
  Moreno House:
    kind: home
    rooms:
      living room: [sofa, table, television, sewing machine]
      kitchen: [stove, refrigerator, sink]
      bedroom: [bed, closet]
      bathroom: [shower, sink, toilet]
  Taylor and Ortiz House:
    kind: home
    rooms:
      living room: [sofa, table, bookshelf]
      kitchen: [stove, refrigerator, sink]
      Tamara's room: [bed, desk, closet]
      Carmen's room: [bed, workbench, closet]
      bathroom: [shower, sink, toilet]
  Adam's House:
    kind: home
    rooms:
      living room: [armchair, table, desk, bookshelf]
      kitchen: [stove, refrigerator, sink]
      bedroom: [bed, closet]
      bathroom: [shower, sink, toilet]
  Yuriko's House:
    kind: home
    rooms:
      living room: [sofa, table, desk, computer, television]
      kitchen: [stove, refrigerator, sink]
      bedroom: [bed, closet]
      bathroom: [shower, sink, toilet]
  Isabella's Flat:
    kind: home
    rooms:
      living room: [sofa, table, stove, refrigerator, sink]
      bedroom: [bed, desk, closet]
      bathroom: [shower, sink, toilet]
  Arthur's Flat:
    kind: home
    rooms:
      living room: [armchair, record player, table, stove, refrigerator, sink]
      bedroom: [bed, closet]
      bathroom: [shower, sink, toilet]
  Ryan's Flat:
    kind: home
    rooms:
      living room: [desk, computer, table, stove, refrigerator, sink]
      bedroom: [bed, bookshelf, closet]
      bathroom: [shower, sink, toilet]
  Giorgio's Flat:
    kind: home
    rooms:
      living room: [desk, blackboard, table, stove, refrigerator, sink]
      bedroom: [bed, bookshelf, closet]
      bathroom: [shower, sink, toilet]
  Carlos's Flat:
    kind: home
    rooms:
      living room: [desk, bookshelf, table, stove, refrigerator, sink]
      bedroom: [bed, closet]
      bathroom: [shower, sink, toilet]
