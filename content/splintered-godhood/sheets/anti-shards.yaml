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
      - {table: anti-flesh-forms, accent: flesh}
      - {table: anti-voice-forms, accent: voice}
  - side_by_side:
      - {table: anti-will-forms, accent: will}
      - {table: anti-awareness-forms, accent: awareness}
