title: The centre of the table
subtitle: Seats, Twists and the passing rounds
for: The table
order: 50
pages: 1
booklet: false
blocks:
  - title: Seats
    note: Seat 1 is on the GM’s left. Scenes go in this order. With four players, strike out seat 5.
    headings: [Seat, Player, Character, Splinter]
    widths: [1, 3, 4, 5]
    row_headings: true
    name: seats
    stretch: true
    grid:
      - ["1", ___, ___, ___]
      - ["2", ___, ___, ___]
      - ["3", ___, ___, ___]
      - ["4", ___, ___, ___]
      - ["5", ___, ___, ___]
  - title: Who Twists whom
    note: You Twist the **world** of every seat after yours, and the **character** of every seat before it.
    seat_matrix: 5
    stretch: true
    to_earlier: "[ ] Character"
    to_later: "[ ] World"
  - title: Rounds
    note: When everyone has had a scene, tick the round. Each player takes its Power from the heap.
    rounds: true
  - {write_in: Things seen in more than one world, name: echoes, lines: 3}
