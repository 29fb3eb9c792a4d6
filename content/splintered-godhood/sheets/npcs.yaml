title: Quick NPCs
subtitle: They have no Power. Add or move points, for a total of <<game.npcs.least_points>> to <<game.npcs.most_points>>.
for: The GM
secret: true
order: 150
pages: 1
blocks:
  - {table: npc-profiles, title: "", brief: true, stretch: true}
  - text: >-
      **Give each one a want and a tell:** something they are after tonight, and a habit that lets
      the players know them again, even in another world.
    style: callout
  - title: The cast so far
    headings: [Name, Splinter, Row, Want, Tell]
    widths: [3, 3, 1, 4, 4]
    name: cast
    grid:
      - [___, ___, ___, ___, ___]
    repeat: 12
    stretch: true
