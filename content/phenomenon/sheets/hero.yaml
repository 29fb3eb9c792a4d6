title: The Hero
subtitle: <<game.roles.hero.text>>
for: hero
order: 60
pages: 1
blocks:
  - title: When you act to get nearer your goal
    size: large
    steps:
      - Say **“I want to…”** and take **one die.**
      - Using any superpowers? Add your **power level** in dice, once.
      - Desperate? **Circle** marked insanity boxes, for a die each.
      - Roll. Each [die 6] marks **superpower.** Each [die 1] marks **insanity.**
      - Take away your highest dice, as many as the **threat.**
      - Read the **highest die left.** If you succeed, mark **progress.**
  - outcomes: all
    brief: true
  - text: A 3 or a 4 comes with a price. Pay it and you succeed; refuse and you fail. If the threat
      leaves you no die, you fail, so bring more dice than the threat.
  - phases: compact
  - side_by_side:
      - title: Superpower
        text: A numbered box gives you a new power, which the Human chooses. The highest number
          marked is your **power level.** Box <<game.tracks.superpower.boxes>> makes you a monster.
      - title: Insanity
        text: Each marked box is worth one extra die, once. Circling it heals nothing. At box
          <<game.tracks.insanity.boxes>>, your mind or your body breaks for good.
      - title: Progress
        text: Every success counts, even in the Prologue. At box <<game.tracks.progress.boxes>>,
          you reach your goal. However it ends, go on to the Epilogue.
  - title: Your goal
    style: callout
    text: Use the Prologue to find out what you care about. When the Mystery begins, you will be
      asked **“<<game.characters.details.goal.name>>”** A vast goal makes an epic. One born of love
      puts that love at the centre. One born of rage, fear or greed may make you the villain.
  - write_in: What, or whom, could you not bear to lose?
    lines: fill
