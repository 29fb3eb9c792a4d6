# A table with numbers. <<places>> draws on another table, and <<1d4+1>> rolls dice.
# Try `playsheets draw GAME_ID encounters --count 3`.

title: Encounters
die: d6
rows:
  1-2: A pedlar who knows your name, at <<places>>
  3-4: <<1d4+1>> pilgrims, lost and quarrelling
  5: A riderless horse, waiting at <<places>>
  6:
    text: Something with too many legs, under your blanket
    # A group can leave tagged rows out, with --avoid spiders.
    tags: [spiders]
