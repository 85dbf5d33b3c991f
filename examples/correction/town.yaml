# panel.csv is made up. It stands for a survey panel of your own.
name: Ferry End
start: 2024-05-06 07:45
duration: 3h
residents:
  - table: panel.csv
    about: "{name}'s occupation: {occupation}. {first name} {trust} the town council."
    sample: 8          # for a laptop; without this line and the next, all 200
    weight: weight
timeline:
  - {at: "7:50", whisper: everyone, share: 50%, text: You have heard that the tap water is contaminated.}
track:
  rumour: The tap water is contaminated
  correction: It is not true that the tap water is contaminated
