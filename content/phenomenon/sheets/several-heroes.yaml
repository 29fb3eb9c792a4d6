title: Several Heroes
subtitle: For a longer game, once you have played with one.
for: The table, if you play several Heroes
order: 110
pages: 1
blocks:
  - text: <<game.seating.text>>
  - side_by_side:
      - title: Who sits where
        seating: diagram
      - title: Taking turns
        steps:
          - Give each Hero a character sheet of their own.
          - Play a scene for one Hero.
          - Pass all four role pages one seat on, until the Hero's page reaches the next Hero.
          - Use the phase and **threat of the slowest** Hero whose story has not ended. Power
            level is each Hero's own.
          - Introduce each phase once, when the last Hero reaches it.
  - title: Who plays what
    seating: rotation
  - title: Where everyone stands
    headings: [Hero, Goal, Mystery, Cold, War, Ended]
    widths: [4, 7, 2, 2, 2, 2]
    grid:
      - [___, ___, "[ ]", "[ ]", "[ ]", "[ ]"]
    repeat: <<game.characters.most>>
    name: heroes
  - write_in: Where their stories cross
    lines: fill
