title: Character sheet
subtitle: The first track to be full ends your story.
for: hero
copies: 1 for each Hero
order: 50
pages: 1
blocks:
  - widths: [3, 2]
    side_by_side:
      - group:
          - fields: [What is your name?]
            name: hero
          - write_in: <<game.characters.details.who.name>>
            note: <<game.characters.details.who.text>>
            name: who
            lines: fill
          - write_in: <<game.characters.details.goal.name>>
            note: <<game.characters.details.goal.text>>
            name: goal
            lines: fill
      - group:
          - write_in: Superpowers
            name: powers
            lines: <<game.tracks.superpower.levels.boxes.count>>
            numbered: true
          - write_in: What have you given up?
            name: losses
            lines: fill
  - {track: superpower, title: "[die 6] <<game.tracks.superpower.name>>", style: box}
  - {track: insanity, title: "[die 1] <<game.tracks.insanity.name>>", style: box}
  - {track: progress, style: box}
