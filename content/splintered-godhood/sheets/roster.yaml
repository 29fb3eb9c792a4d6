title: Roster
subtitle: Who they are, what they want, and whose turn it is
for: The GM
secret: true
order: 140
pages: 1
booklet: false
blocks:
  - title: Scenes played
    note: Tick each scene as it ends. When a column is full, pay the round and grow the Shards.
    rounds: true
    seats: 5
    name: scenes
  - title: Who they are
    headings: ["", Character, Splinter and its Twists, Strength, Weakness]
    widths: [2, 5, 9, 3, 3]
    row_headings: true
    name: who
    stretch: true
    grid:
      - [Seat 1, ___, ___, ___, ___]
      - [Seat 2, ___, ___, ___, ___]
      - [Seat 3, ___, ___, ___, ___]
      - [Seat 4, ___, ___, ___, ___]
      - [Seat 5, ___, ___, ___, ___]
  - title: What to use against them
    headings: ["", Desire, Loves and hates, Twists on them]
    widths: [3, 10, 10, 10]
    row_headings: true
    name: hooks
    stretch: true
    grid:
      - [Seat 1, ___, ___, ___]
      - [Seat 2, ___, ___, ___]
      - [Seat 3, ___, ___, ___]
      - [Seat 4, ___, ___, ___]
      - [Seat 5, ___, ___, ___]
