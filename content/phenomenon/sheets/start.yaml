title: Start here
subtitle: Read this page aloud, and you are ready to play.
for: The table
order: 10
pages: 1
blocks:
  - text: <<game.about>>
  - title: Four players, four roles
    roles: all
    brief: true
    columns: 2
  - title: Set up
    steps:
      - "**Agree on limits,** with the sheet *Before we begin*."
      - "**Choose a backdrop:** any time and place, real or invented."
      - "**Choose a phenomenon:** where the powers come from, and how they spread. It must turn
        everyone it touches into a monster, in the end. The sheet *Sparks* has some ready."
      - "**Take a role each,** and read its page. The Hero takes the character sheet too. To try
        every role, trade pages when the phase changes."
      - "**Put the phase sheet in the middle,** with a pawn on the Prologue. The Monster asks the
        Hero's name, and opens the first scene."
  - side_by_side:
      - title: How a scene goes
        style: box
        steps:
          - The Monster asks the Hero a question.
          - Everyone plays it out.
          - The Hero says “I want to…” and rolls.
          - The highest die left picks who tells what happens. Then cut to the next scene.
      - title: How it ends
        style: box
        note: Whichever comes first.
        list:
          - <<game.tracks.progress.boxes>> successes, and the Hero **reaches the goal.**
          - <<game.tracks.insanity.boxes>> × [die 1], and the Hero is **insane** or dead.
          - <<game.tracks.superpower.boxes>> × [die 6], and the Hero is a **monster.**
  - side_by_side:
      - write_in: Our backdrop
        lines: fill
      - write_in: Our phenomenon
        lines: fill
