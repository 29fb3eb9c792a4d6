title: Anti-Shards
subtitle: Optional. Leave these for your second night.
for: The GM
secret: true
order: 124
pages: 1
blocks:
  - text: >-
      <<game.rivals.inverted.text>> It starts with **<<game.rivals.inverted.score>>** in that Trait
      and **<<game.rivals.inverted.points>> points** among the other three, and grows each round
      like any Shard.
    style: callout
    size: large
  - side_by_side:
      - title: <<game.rivals.inverted.members.flesh.name>>
        note: <<game.rivals.inverted.members.flesh.text>>
        accent: flesh
        table: anti-flesh-forms
        brief: true
      - title: <<game.rivals.inverted.members.voice.name>>
        note: <<game.rivals.inverted.members.voice.text>>
        accent: voice
        table: anti-voice-forms
        brief: true
  - side_by_side:
      - title: <<game.rivals.inverted.members.will.name>>
        note: <<game.rivals.inverted.members.will.text>>
        accent: will
        table: anti-will-forms
        brief: true
      - title: <<game.rivals.inverted.members.awareness.name>>
        note: <<game.rivals.inverted.members.awareness.text>>
        accent: awareness
        table: anti-awareness-forms
        brief: true
  - title: Starting scores
    note: Copy these into the ledger, in place of the printed ones.
    headings: ["", Form and world, Flesh, Voice, Will, Awareness]
    widths: [4, 9, 2, 2, 2, 3]
    row_headings: true
    name: scores
    stretch: true
    grid:
      - [<<game.rivals.inverted.members.flesh.name>>, ___, <<game.rivals.inverted.score>>, ___, ___, ___]
      - [<<game.rivals.inverted.members.voice.name>>, ___, ___, <<game.rivals.inverted.score>>, ___, ___]
      - [<<game.rivals.inverted.members.will.name>>, ___, ___, ___, <<game.rivals.inverted.score>>, ___]
      - [<<game.rivals.inverted.members.awareness.name>>, ___, ___, ___, ___, <<game.rivals.inverted.score>>]
  - text: >-
      **United,** they make a thing with less than nothing in every Trait. Once all four are known,
      even the most selfish character should see that no life would survive it.
