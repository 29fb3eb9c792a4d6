title: The phases
subtitle: Keep this in the middle. Move a pawn down it as the Hero's superpower track fills.
for: The table
order: 40
pages: 1
blocks:
  - phases: full
    stretch: true
  - title: The highest die left
    outcomes: all
    brief: true
