# A table with numbers. <<places>> draws on the table in places.yaml, and <<1d4+1>> rolls dice.
# Try `playsheets draw GAME_ID encounters --count 3`.

title: Encounters
die: d6
rows:
  1-2: A pedlar at <<places>> knows your name.
  3: <<1d4+1>> pilgrims are lost, and each blames the rest.
  4: A saddled horse waits at <<places>>, with no rider.
  5: A child hands you a letter in your own handwriting.
  6:
    text: Something with too many legs is in your blanket.
    # A group can leave tagged rows out, with --avoid spiders.
    tags: [spiders]
