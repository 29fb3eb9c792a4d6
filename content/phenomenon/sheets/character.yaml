title: Character sheet
subtitle: The first track to be full ends your story.
for: hero
copies: 1 for each Hero
order: 50
pages: 1
blocks:
  - fields: [What is your name?, Played by]
    widths: [3, 2]
    name: hero
  - write_in: <<game.characters.details.who.name>>
    note: <<game.characters.details.who.text>>
    name: who
    lines: 2
  - write_in: <<game.characters.details.goal.name>>
    note: <<game.characters.details.goal.text>>
    name: goal
    lines: 2
  - track: superpower
  - track: insanity
  - track: progress
  - side_by_side:
      - write_in: Superpowers
        name: powers
        lines: 5
        numbered: true
      - write_in: What have you given up?
        name: losses
        lines: 5
  - write_in: People, places and clues
    name: notes
    lines: fill
