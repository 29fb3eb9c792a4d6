title: The Enemy
subtitle: <<game.roles.enemy.text>>
for: enemy
order: 70
pages: 1
blocks:
  - title: You tell it when the highest die left is
    outcomes: enemy
    note: The threat first takes away its number of the Hero's highest dice.
  - side_by_side:
      - title: On any [die 1], a vision
        text: Even when that die decides nothing, the Hero marks insanity for it, and you tell a
          short flashback, hallucination or nightmare. Several 1s bring one vision. It may grow into
          a whole scene, with a roll of its own.
      - title: Naming a price
        text: Offer success for an ideal, a friend or a promise, and let the Hero choose. **Paid is
          a success; refused is a failure.** A small price will do, if you log it below and make it
          hurt later.
  - introduction: war
    style: box
  - phases: compact
  - title: Sacrifices still owed
    headings: [What the Hero gave up or did, How it will come back, Collected]
    widths: [6, 6, 2]
    grid:
      - [___, ___, "[ ]"]
    repeat: fill
    name: owed
