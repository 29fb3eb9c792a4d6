title: Twists
subtitle: Gifts for your neighbours. Invent your own, or roll.
for: The table
order: 72
pages: 1
blocks:
  - side_by_side:
      - table: world-twists
      - table: character-twists
  - table: low-points
    columns: 2
