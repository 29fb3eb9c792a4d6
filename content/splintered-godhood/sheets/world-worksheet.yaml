title: Your Splinter
subtitle: A world that broke away from ours
for: Each player
copies: 1 for each player
accent: splinter
order: 40
pages: 1
booklet: false
blocks:
  - text: >-
      **Choose any moment in history, and let it go differently** for twenty to fifty years. Make
      it somewhere you would read a novel about. A few sentences are enough. If nothing comes, roll
      on *Worlds*.
    style: callout
  - fields: [Name of the world, Player, Seat]
    widths: [5, 3, 1]
  - {write_in: Where and when is it?, name: world, lines: 2}
  - title: Life there
    side_by_side:
      - group:
          - {write_in: What happened here that never happened to us?, name: difference, lines: fill}
          - {write_in: How does an ordinary person spend the day?, name: daily_life, lines: fill}
      - group:
          - {write_in: "Who is in charge, and what do people fear?", name: rulers, lines: fill}
          - {write_in: "What do you see, hear and smell in the street?", name: street, lines: fill}
  - title: Twists on this world
    note: They come from the seats before yours, so seat 1 has none.
    headings: [From, The Twist, What it means here]
    widths: [1, 4, 4]
    name: twists
    stretch: true
    row_headings: true
    grid:
      - [Seat 1, ___, ___]
      - [Seat 2, ___, ___]
      - [Seat 3, ___, ___]
      - [Seat 4, ___, ___]
  - {write_in: People and places met in play, name: notes, lines: 2}
