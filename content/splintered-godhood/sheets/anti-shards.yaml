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
  - title: <<game.rivals.inverted.members.flesh.name>>
    note: <<game.rivals.inverted.members.flesh.text>>
    accent: flesh
    table: anti-flesh-forms
    brief: true
    stretch: true
  - title: <<game.rivals.inverted.members.voice.name>>
    note: <<game.rivals.inverted.members.voice.text>>
    accent: voice
    table: anti-voice-forms
    brief: true
    stretch: true
  - title: <<game.rivals.inverted.members.will.name>>
    note: <<game.rivals.inverted.members.will.text>>
    accent: will
    table: anti-will-forms
    brief: true
    stretch: true
  - title: <<game.rivals.inverted.members.awareness.name>>
    note: <<game.rivals.inverted.members.awareness.text>>
    accent: awareness
    table: anti-awareness-forms
    brief: true
    stretch: true
  - text: >-
      United, they would be a thing with less than nothing in every Trait. Once the players have
      seen all four, even the most selfish should know that no life survives it.
