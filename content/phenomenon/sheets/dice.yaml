title: Dice and odds
subtitle: What every roll can mean, and what one more die buys.
for: The table
order: 100
pages: 1
blocks:
  - title: The highest die left
    note: Roll one die, plus power level if powers are used, plus circled insanity. Mark every 6
      and 1. Then take away the highest dice, as many as the threat.
    outcomes: all
  - side_by_side:
      - odds: success
      - odds: success-paid
  - roller: true
