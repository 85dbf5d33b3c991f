"""Single questions of judgement, each as one form. `townsfolk bench judgement` scores a model on them."""

from townsfolk.mind.core.clock import WEEKDAYS
from townsfolk.models import Choice, Form, Text
from townsfolk.models.form import examples

_OBLIQUE = "The words are often ironic or idiomatic, so go by what is really meant."

ACCEPT = Form(
    "accept",
    f"Say whether each person accepts or refuses, given their story. {_OBLIQUE}",
    '{story}\n{name} is asked: "{offer}"',
    (Choice("answer", "{name}", {"accepts": "", "refuses": ""}),),
    examples(
        "name story offer answer",
        ("Ann", "Ann would sooner walk on glass than speak in public.", "Will you give the toast?", "refuses"),
        ("Bo", "Bo grumbles about children, yet never misses a chance to mind them.", "Watch the twins?", "accepts"),
        ("Cy", "Cy is not exactly a stranger to the dance floor.", "Coming to the ceilidh?", "accepts"),
        ("Di", "Di just loves long walks, about as much as she loves the dentist.", "Hike up the ridge?", "refuses"),
        ("Ed", "Ed is kind to all, but his back is out and he can barely stand.", "Help me shift this?", "refuses"),
        ("Flo", "Poor Flo suffers so at jumble sales that she is first in each queue.", "Run a stall?", "accepts"),
    ),
)

ACT = Form(
    "act",
    f"Say what Bo is doing with his line. {_OBLIQUE}",
    'Ann: "{before}"\nBo: "{line}"',
    (
        Choice(
            "answer",
            "Bo's line is:",
            {
                "acceptance": "he says yes to what Ann has just offered or asked for",
                "refusal": "he says no to what Ann has just offered or asked for",
                "invitation": "he asks Ann to come to something of his",
                "request": "he asks Ann to do or give something",
                "promise": "he volunteers to do something later",
                "question": "he wants to be told something",
                "news": "he tells of something that has happened or will",
                "complaint": "he reproaches Ann, or grumbles",
            },
        ),
    ),
    examples(
        "before line answer",
        ("Will you come to the fair?", "Try and stop me.", "acceptance"),
        ("Hello.", "Any chance you could feed the cat while I'm gone?", "request"),
        ("Lovely evening.", "We're having a few people round, and there's always room for one more.", "invitation"),
        ("Could you lend me ten pounds?", "I wish I could, but I'm skint.", "refusal"),
        ("Hello.", "Guess who's bought the mill? Old Harris!", "news"),
        ("Another slice?", "I don't see why not.", "acceptance"),
        ("Morning!", "How kind of you to park across my gate.", "complaint"),
        ("My bike's got a flat.", "Leave it with me, and it'll be mended by tonight.", "promise"),
        ("I saw the harbour master.", "Out with it, then. Does the ferry sail or doesn't it?", "question"),
        ("Sing at the wedding?", "Oh yes, and then I'll fly to the moon.", "refusal"),
        ("Help me taste the wine?", "What a dreadful hardship. Pass me a glass.", "acceptance"),
    ),
)

TIE = Form(
    "tie",
    f"Read each clause from a life story, and say how the one person truly feels about the other. {_OBLIQUE} "
    "What a person does counts for more than what they say.",
    '"{clause}."\nHow does {who} feel about {whom}?',
    (
        # Put in plain words first, an idiom is less often taken at its face.
        Text("meaning", "Really, {who}", 16),
        Choice(
            "answer",
            "Answer:",
            {
                "warm": "they like or love them",
                "hostile": "they dislike them or wish them ill",
                "neutral": "they have no feelings about them",
            },
        ),
    ),
    examples(
        "clause who whom meaning answer",
        ("Ann would hate to be without Bo", "Ann", "Bo", "needs Bo and is devoted to him", "warm"),
        ("Cy, who loathes rain, buys his eggs from Di", "Cy", "Di", "is only a customer of Di", "neutral"),
        (
            "Ed worships Flo, who crosses the street to avoid him",
            "Flo",
            "Ed",
            "avoids Ed because she dislikes him",
            "hostile",
        ),
        ("Ida likes Jo about as much as a wet sock", "Ida", "Jo", "does not like Jo at all", "hostile"),
        (
            "Kit cares so little for Lil that he has carried her picture for years",
            "Kit",
            "Lil",
            "has loved Lil for years",
            "warm",
        ),
        ("Gus barely knows Hal by sight", "Gus", "Hal", "hardly knows Hal", "neutral"),
        (
            "Max was thrilled when Nan's shop failed",
            "Max",
            "Nan",
            "enjoys Nan's misfortune, and wishes her ill",
            "hostile",
        ),
        (
            "Oz grumbles at Pat all day, and can't bear it when she is away",
            "Oz",
            "Pat",
            "is fond of Pat, for all the grumbling",
            "warm",
        ),
        ("Rex would gladly go to Sue's party, if it were her leaving party", "Rex", "Sue", "wants Sue gone", "hostile"),
    ),
)

DAYS_AHEAD = {"today": 0, "tomorrow": 1, "the day after tomorrow": 2}
MEETING = Form(
    "meeting",
    "Say where and when the speaker finally means to meet. Pass over any place or time that they rule out.",
    'It is now {hour}.\n"{line}"',
    (
        Text("where", "Words for the place:", 16),
        Choice("place", "Place:", "places"),
        Text("when", "Words for the time:", 20),
        Text("time", "Time:", 10, r'root ::= " " ([1-9] | "1" [0-2]) ":" [0-5] [0-9] " " [ap] "m"'),
        Choice("day", "Day:", dict.fromkeys((*DAYS_AHEAD, *WEEKDAYS), "")),
    ),
    examples(
        "hour places line where place when time day",
        (
            *("9:00 am", ["Pool", "Grocer", "Bank"]),
            "Not tomorrow but Friday, a quarter to five. I did say the pool, but where they sell cabbages is nearer.",
            *("where they sell cabbages", "Grocer", "Friday, a quarter to five", "4:45 pm", "Friday"),
        ),
        (
            *("2:00 pm", ["Mill Lane", "Mill Pond", "Cinema"]),
            "The lane, with that racket? Lovely. By the water, please, half past eight tonight.",
            *("by the water", "Mill Pond", "half past eight tonight", "8:30 pm", "today"),
        ),
        (
            *("6:00 pm", ["Bank", "Garage", "Pool", "Museum"]),
            "I'm at the bank till ten tomorrow morning, so make it an hour later, where they mend the cars.",
            *("where they mend the cars", "Garage", "an hour after ten tomorrow morning", "11:00 am", "tomorrow"),
        ),
        (
            *("1:00 pm", ["Museum", "Harbour", "Grocer"]),
            "Forget the harbour. Give me three hours, then find me among the old bones.",
            *("among the old bones", "Museum", "three hours after 1:00 pm", "4:00 pm", "today"),
        ),
        (
            *("8:00 am", ["Cinema", "Harbour", "Pool"]),
            "Sunday, at the harbour. We sail at half past twelve, so be there half an hour before.",
            *("at the harbour", "Harbour", "Sunday, half an hour before 12:30", "12:00 pm", "Sunday"),
        ),
    ),
)

KIND = Form(
    "kind",
    f"Say which kind each thought is. {_OBLIQUE}",
    '"{text}"\nIs that a wish, a plan, news or a secret?',
    (
        Choice(
            "answer",
            "Answer:",
            {
                "wish": "something that you want, with nothing arranged",
                "plan": "something that you are going to do, because it is decided or arranged",
                "news": "a fact about others or the town, which anyone may know",
                "secret": "something that you mean to keep from others",
            },
        ),
    ),
    examples(
        "text answer",
        ("You'd kill for a week by the sea.", "wish"),
        ("Mum's the word about the money under your floor.", "secret"),
        ("You wish you needn't, but you're taking the dog to the vet at four.", "plan"),
        ("Bo's dream has come true, and it's no secret: he's won the lottery.", "news"),
        ("You have no plans to, but wouldn't it be nice to speak French?", "wish"),
        ("The whole town believes you're a widow, and you'd like it to stay that way.", "secret"),
        ("You hear that the mill may not be sold after all.", "news"),
        ("You are playing chess with Ann on Monday.", "plan"),
        ("Wild horses won't drag out of you who really wrote that letter.", "secret"),
    ),
)

IMPORTANCE = Form(
    "importance",
    "Rate how much each event matters in the person's life, from 0 (routine) to 9 (life-changing). "
    "Go by what happened, not by how calmly or dramatically it is told.",
    "{memory}",
    (Choice("rating", "Rating:", dict.fromkeys("0123456789", "")),),
    examples(
        "memory rating",
        ("Ann brushed her hair.", 0),
        ("Bo's mother slipped away in the night.", 9),
        ("Cy had a tiff with his boss.", 3),
        ("Disaster: Di's toast was a little burnt.", 1),
        ("Ed got the small matter of a place at university.", 7),
        ("Flo broke her ankle.", 5),
        ("Gus enjoyed a game of darts.", 2),
    ),
)
