# Your game's name and rules. A line that starts with # is a note to yourself.
# Indent with spaces. If text holds a colon or a #, put it in "double quotes".
# After a change, `playsheets check` tells you of any mistake.

format: 1
title: GAME_TITLE
tagline: A small game about a long road.

# Rows of boxes to mark. Change `boxes`, and the sheet and the roller both follow.
tracks:
  trouble:
    name: Trouble
    boxes: 6
    ending:
      name: Home
      text: You have had enough, and turn back.

# Add up the dice and read the total. Try `playsheets roll GAME_ID bonus=1`.
dice:
  mechanic: sum_bands
  roll: 2d6
  modifier:
    input: bonus
    name: Bonus
  outcomes:
    setback:
      name: Setback
      text: It goes wrong.
      marks:
        trouble: 1
    mixed:
      at_least: 7
      name: Yes, but
      text: It works, at a cost.
    success:
      at_least: 10
      name: Success
      text: It works just as you hoped.
