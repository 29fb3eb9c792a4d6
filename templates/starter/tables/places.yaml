# Each file in this folder is a random table. The simplest is a list: its die is worked out for you.
# To bring in a table that you already have: `playsheets import FILE --into GAME_ID`.

title: Places
rows:
  - the ferry crossing
  - the burnt orchard
  - the last inn
  - the toll bridge
  # This row comes up twice as often as the others.
  - text: the crossroads
    weight: 2
