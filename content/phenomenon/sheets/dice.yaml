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
  - title: Your chances
    side_by_side:
      - odds: success
        stretch: true
      - odds: success-paid
        stretch: true
  - title: Before you roll
    style: callout
    list:
      - "**Bring more dice than the threat,** or you cannot succeed at all."
      - "**Every die is a risk.** Each has one chance in six of marking superpower, and the same
        of marking insanity, even if the threat then takes it."
      - "**Insanity dice do not come back.** Save some for the War."
  - roller: true
