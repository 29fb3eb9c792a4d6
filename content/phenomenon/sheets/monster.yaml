title: The Monster
subtitle: <<game.roles.monster.text>>
for: monster
order: 80
pages: 1
blocks:
  - title: You tell it when the highest die left is
    outcomes: monster
    note: The threat first takes away its number of the Hero's highest dice.
  - side_by_side:
      - title: Every scene
        steps:
          - Say **when** it is, **where** it is and **who** is there.
          - Ask the Hero a **question** that yes or no cannot answer.
          - Hand friends and home ground to the Human; foes and strange places to the Enemy.
          - "**Cut** when a roll has been told, or the scene runs dry."
      - title: A good question
        text: |
          It drops the Hero into trouble, and its answer shows who they are.

          *“Why is your brother's coat in the boot of your car?”*

          *“Whom did you ring first, and why did you hang up?”*

          Stuck? The Human and the Enemy may have ideas.
  - side_by_side:
      - title: Two things to ask
        style: box
        text: |
          **In the Prologue:** their name, then “<<game.characters.details.who.name>>” Dig until they feel real.

          **As the Mystery begins:** “<<game.characters.details.goal.name>>” Keep asking why, until
          you all know the goal.
      - introduction: cold
        style: box
  - phases: compact
  - side_by_side:
      - write_in: The Hero's weak spots
        lines: fill
      - write_in: Clues planted, and scenes to come
        lines: fill
