title: The Human
subtitle: <<game.roles.human.text>>
for: human
order: 90
pages: 1
blocks:
  - title: You tell it when the highest die left is
    outcomes: human
    note: The threat first takes away its number of the Hero's highest dice. A sacrifice refused is a failure.
  - title: On any [die 6], the phenomenon takes hold
    text: Even when that die decides nothing, the Hero marks a superpower box for it. **For each
      numbered box, you choose a new power:** one of these, or any that suits the story.
  - table: powers
    title: ''
    columns: 2
    brief: true
  - side_by_side:
      - title: If the Prologue drags
        style: box
        text: It lasts until the Hero rolls a 6, unless you end it. Once everyone has the hang of
          scenes and dice, you may **mark the first superpower box** and give the first power.
      - introduction: mystery
        style: box
    widths: [2, 3]
  - phases: compact
  - write_in: Friends, family and places like home
    lines: fill
