title: Quick NPCs
subtitle: A body, a want and a tell
for: The GM
secret: true
order: 150
pages: 1
blocks:
  - table: npc-profiles
  - title: The cast so far
    headings: [Name, Splinter, Wants, F, V, W, A]
    widths: [4, 3, 7, 1, 1, 1, 1]
    name: cast
    grid:
      - [___, ___, ___, ___, ___, ___, ___]
    repeat: fill
