title: Start here
subtitle: Read this page aloud. You need four players, three to four hours, pencils, a pawn and dice.
for: The table
order: 10
pages: 1
blocks:
  - image: comic.svg
    description: Three panels. Someone waits under a street lamp as a star falls. They rise into the air
      in a burst of light. They cast a huge shadow with horns and claws.
  - side_by_side:
      - text: The **phenomenon** comes out of nowhere to an ordinary person.
      - text: It brings **superpowers,** and the chance to do one thing that matters.
      - text: In the end it makes a **monster** of everyone it touches. Be quick.
  - title: One Hero, and three who play the world
    roles: all
    brief: true
    columns: 2
  - title: Set up
    size: large
    stretch: true
    steps:
      - "**Agree on limits,** with the sheet [*Before we begin*](limits)."
      - "**Choose a backdrop and a phenomenon.** The sheet [*Sparks*](sparks) has some ready."
      - "**Take a role each,** and read its page. The Hero takes the [character sheet](character) too."
      - "**Put [*The phases*](phases) in the middle,** with the pawn on the Prologue."
      - "**The Monster asks** the Hero's name and who they are, then opens the first scene."
  - title: Every scene
    style: box
    stretch: true
    steps:
      - The Monster says when, where and who is there, and **asks the Hero a question.** Everyone
        plays it out.
      - To get something that matters, the Hero says **“I want to…”** and rolls. Powers and insanity
        add dice.
      - Every [die 6] marks the Hero's **superpower** track. Every [die 1] marks **insanity.**
      - Each phase has a **threat** number. The Hero takes away that many dice, highest first.
      - The **highest die left** says whether it works, and who tells how. A success marks
        **progress.** Next scene!
  - title: The first track to fill ends the story
    side_by_side:
      - title: <<game.tracks.progress.boxes>> successes
        style: callout
        size: large
        text: The **goal** is reached.
      - title: <<game.tracks.insanity.boxes>> × [die 1]
        style: callout
        size: large
        text: "**Insane,** or dead."
      - title: <<game.tracks.superpower.boxes>> × [die 6]
        style: callout
        size: large
        text: A **monster** at last.
