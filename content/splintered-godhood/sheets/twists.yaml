title: Twists
subtitle: Invent your own, or roll. Read each as poetry, and say what it means here.
for: The table
order: 72
pages: 1
blocks:
  - side_by_side:
      - {table: world-twists, brief: true, stretch: true}
      - {table: character-twists, brief: true, stretch: true}
  - {table: low-points, title: Low points for a first sketch, columns: 2, brief: true}
