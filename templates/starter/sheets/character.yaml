# Each file in this folder is a sheet: a web page and a PDF, made of blocks from top to bottom.
# Add `secret: true` to a sheet, a block or a table to keep it for the GM.

title: Character sheet
for: Each player
copies: 1 for each player
# The build stops if the sheet grows past this many pages.
pages: 1
blocks:
  - fields: [Name, Where you are going]

  # The next three blocks take their words and numbers from game.yaml.
  - outcomes: all
    title: Roll <<game.dice.roll>> and add your bonus
  - track: trouble
  - odds: all

  - title: How to play
    steps:
      - Say what you do, and what could go wrong.
      - Roll, and add **1** if you are good at it.
      - When all <<game.tracks.trouble.boxes>> boxes are marked, tell how your journey ends.

  - side_by_side:
      - table: encounters
      - table: places

  - write_in: Notes
    lines: fill
