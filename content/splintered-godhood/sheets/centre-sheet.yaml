title: The centre of the table
subtitle: Seats, Twists and the passing rounds
for: The table
accent: power
order: 50
pages: 1
booklet: false
blocks:
  - title: Seats
    note: Seat 1 is on the GM’s left, and scenes go in this order. Strike out an empty seat.
    widths: [1, 2]
    side_by_side:
      - image: emblems/seats.svg
        description: Five seats in an arc, numbered from the GM’s left
      - headings: [Seat, Player and character, Splinter]
        widths: [1, 5, 4]
        row_headings: true
        name: seats
        grid:
          - ["1", ___, ___]
          - ["2", ___, ___]
          - ["3", ___, ___]
          - ["4", ___, ___]
          - ["5", ___, ___]
  - title: Who Twists whom
    note: You Twist the **world** of every seat after yours, and the **character** of every seat before it.
    seat_matrix: <<game.characters.most>>
    stretch: true
    to_earlier: "[ ] Character"
    to_later: "[ ] World"
  - title: Rounds
    note: When everyone has had a scene, tick the round. Each player takes its Power from the heap.
    rounds: true
  - {write_in: What we know of each other’s worlds, name: notes, lines: fill}
