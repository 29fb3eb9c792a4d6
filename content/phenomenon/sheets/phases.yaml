title: The phases
subtitle: Keep this in the middle. The Hero moves the pawn, between scenes.
for: The table
order: 40
pages: 1
blocks:
  - phases: full
    stretch: true
  - title: The highest die left
    note: First mark every 6 and 1. Then take away as many dice as the threat, highest first.
    outcomes: all
    brief: true
