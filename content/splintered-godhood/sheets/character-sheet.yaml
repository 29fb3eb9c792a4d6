title: Character sheet
subtitle: Use a pencil. Nothing here will stay as it is.
for: Each player
copies: 1 for each player
order: 20
pages: 1
booklet: false
blocks:
  - fields: [Name, Player, Seat]
    widths: [5, 3, 1]
  - traits: scores
  - side_by_side:
      - group:
          - write_in: Desire
            name: desire
            note: <<game.characters.details.desire.text>>
          - write_in: Low point
            name: low_point
            note: <<game.characters.details.low_point.text>>
            lines: 2
      - title: Pool
        accent: power
        note: Power not yet spent.
        style: box
        write_in: ""
        name: power
    widths: [3, 1]
  - {write_in: Your Splinter, name: splinter, lines: 2}
  - title: Who are you?
    group:
      - {write_in: <<game.characters.questions.1>>, name: days}
      - side_by_side:
          - {write_in: <<game.characters.questions.2>>, name: hope, lines: fill}
          - {write_in: <<game.characters.questions.3>>, name: place, lines: fill}
      - side_by_side:
          - {write_in: <<game.characters.questions.4>>, name: love, lines: fill}
          - {write_in: <<game.characters.questions.5>>, name: special, lines: fill}
  - write_in: Twists on you
    name: twists
    note: From the seats after yours.
    lines: 4
