title: Anti-Shards
subtitle: Optional, for your second night. Write in each one’s form, world and first scores.
for: The GM
accent: antigod
secret: true
order: 124
pages: 1
blocks:
  - text: >-
      <<game.rivals.inverted.text>> It starts with **<<game.rivals.inverted.score>>** in that Trait,
      which does not put it out of play, and **<<game.rivals.inverted.points>> points** among the
      other three. It grows each round like any Shard.
    style: callout
  - side_by_side:
      - title: <<game.rivals.inverted.members.flesh.name>>
        note: <<game.rivals.inverted.members.flesh.text>>
        accent: flesh
        style: box
        group:
          - {table: anti-flesh-forms, title: "", brief: true}
          - {write_in: "", name: flesh_form, lines: fill}
          - headings: &traits [Flesh, Voice, Will, Awareness]
            name: flesh_scores
            widths: [2, 2, 2, 3]
            grid:
              - [<<game.rivals.inverted.score>>, ___, ___, ___]
      - title: <<game.rivals.inverted.members.voice.name>>
        note: <<game.rivals.inverted.members.voice.text>>
        accent: voice
        style: box
        group:
          - {table: anti-voice-forms, title: "", brief: true}
          - {write_in: "", name: voice_form, lines: fill}
          - headings: *traits
            name: voice_scores
            widths: [2, 2, 2, 3]
            grid:
              - [___, <<game.rivals.inverted.score>>, ___, ___]
  - side_by_side:
      - title: <<game.rivals.inverted.members.will.name>>
        note: <<game.rivals.inverted.members.will.text>>
        accent: will
        style: box
        group:
          - {table: anti-will-forms, title: "", brief: true}
          - {write_in: "", name: will_form, lines: fill}
          - headings: *traits
            name: will_scores
            widths: [2, 2, 2, 3]
            grid:
              - [___, ___, <<game.rivals.inverted.score>>, ___]
      - title: <<game.rivals.inverted.members.awareness.name>>
        note: <<game.rivals.inverted.members.awareness.text>>
        accent: awareness
        style: box
        group:
          - {table: anti-awareness-forms, title: "", brief: true}
          - {write_in: "", name: awareness_form, lines: fill}
          - headings: *traits
            name: awareness_scores
            widths: [2, 2, 2, 3]
            grid:
              - [___, ___, ___, <<game.rivals.inverted.score>>]
  - text: >-
      **United,** they make a thing with less than nothing in every Trait. Once all four are known,
      even the most selfish character should see that no life would survive it.
