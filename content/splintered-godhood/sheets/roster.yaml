title: Roster
subtitle: Who they are, what they want, and whose turn it is
for: The GM
accent: antigod
secret: true
order: 140
pages: 1
booklet: false
blocks:
  - title: Scenes played
    note: Tick each scene as it ends. When a column is full, pay the round and grow the Shards.
    rounds: true
    seats: <<game.characters.most>>
    name: scenes
  - title: Who they are
    note: >-
      Tick who can see across worlds (Awareness <<game.point_buy.unlocks.see.score>>), speak across
      (Voice <<game.point_buy.unlocks.speak.score>>) and step across (Will
      <<game.point_buy.unlocks.step.score>>).
    headings: [Seat, Character, Splinter and its Twists, "Strength, Weakness", See, Speak, Step]
    widths: [3, 11, 19, 7, 3, 4, 3]
    row_headings: true
    name: who
    stretch: true
    grid:
      - ["1", ___, ___, ___, "[ ]", "[ ]", "[ ]"]
      - ["2", ___, ___, ___, "[ ]", "[ ]", "[ ]"]
      - ["3", ___, ___, ___, "[ ]", "[ ]", "[ ]"]
      - ["4", ___, ___, ___, "[ ]", "[ ]", "[ ]"]
      - ["5", ___, ___, ___, "[ ]", "[ ]", "[ ]"]
  - title: What to use against them
    headings: [Seat, Desire, Loves and hates, Twists on them]
    widths: [3, 16, 15, 16]
    row_headings: true
    name: hooks
    stretch: true
    grid:
      - ["1", ___, ___, ___]
      - ["2", ___, ___, ___]
      - ["3", ___, ___, ___]
      - ["4", ___, ___, ___]
      - ["5", ___, ___, ___]
