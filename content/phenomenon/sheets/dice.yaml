title: Dice and odds
subtitle: What every roll can mean, and what one more die buys.
for: The table
order: 100
pages: 1
blocks:
  - title: The highest die left
    note: The number of dice is <<game.dice.usual_dice>>, plus power level if powers are used, plus
      insanity just circled. Mark every 6 and 1. Then take away the highest dice, as many as the threat. A
      sacrifice refused is a failure.
    outcomes: all
  - title: Your chances
    side_by_side:
      - odds: success
        stretch: true
      - odds: success-paid
        stretch: true
  - side_by_side:
      - title: Beat the threat
        style: box
        text: Bring more dice than it takes, or you cannot succeed at all.
      - title: Every die is a risk
        style: box
        text: A [die 6] or a [die 1] marks its track, even if the threat takes it.
      - title: Keep some back
        style: box
        text: Each insanity die is spent for good. Save a few for the War.
  - roller: true
