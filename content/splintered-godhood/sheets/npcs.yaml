title: Quick NPCs
subtitle: They have no Power. Add or move points, for a total of <<game.npcs.least_points>> to <<game.npcs.most_points>>.
for: The GM
accent: antigod
secret: true
order: 150
pages: 1
blocks:
  - {table: npc-profiles, title: "", brief: true}
  - table: npc-wants
    title: What they want
    note: Our additions. Roll two dice, one for the tens and one for the units.
    columns: 2
    brief: true
  - headings: [Met so far, Splinter, What they want, How to know them again]
    widths: [3, 3, 4, 4]
    name: cast
    grid:
      - [___, ___, ___, ___]
    repeat: fill
