name: Does a correction undo a rumour, and among whom?
scenario: town.yaml
seeds: [1, 2]
conditions:
  control: {}
  corrected:
    fork: "8:20"
    timeline:
      - at: "8:20"
        whisper: everyone
        share: 50%
        text: The town council has announced that it is not true that the tap water is contaminated.
surveys:
  - at: ["8:19", end]
    questions:
      - {id: belief, ask: How likely is it that the tap water is contaminated?, scale: 1-7, low: very unlikely, high: very likely}
by: [trust, {age: [18-44, 45+]}]
