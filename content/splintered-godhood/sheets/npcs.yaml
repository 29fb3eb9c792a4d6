title: Quick NPCs
subtitle: They have no Power. Add or move points, for a total of <<game.npcs.least_points>> to <<game.npcs.most_points>>.
for: The GM
secret: true
order: 150
pages: 1
blocks:
  - {table: npc-profiles, title: "", brief: true, size: large}
  - title: The cast so far
    headings: [Name, Splinter, Kind, "Wants, and how to know them again"]
    widths: [3, 3, 2, 7]
    name: cast
    grid:
      - [___, ___, ___, ___]
    repeat: fill
