title: Roster
subtitle: Who they are, what they want, and whose turn it is
for: The GM
secret: true
order: 140
pages: 1
booklet: false
blocks:
  - title: Scenes played
    headings: [Round, "1", "2", "3", "4", "5", "6", "7", "8"]
    row_headings: true
    name: scenes
    grid:
      - [Seat 1, "[ ]", "[ ]", "[ ]", "[ ]", "[ ]", "[ ]", "[ ]", "[ ]"]
      - [Seat 2, "[ ]", "[ ]", "[ ]", "[ ]", "[ ]", "[ ]", "[ ]", "[ ]"]
