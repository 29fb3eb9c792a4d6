title: The Antigod
subtitle: Your dossier. Fill it in once the worlds are built.
for: The GM
secret: true
order: 120
pages: 1
booklet: false
blocks:
  - fields: [Its name, Who broke it]
  - side_by_side:
      - {write_in: What it means to do, name: aim, lines: 2}
      - {write_in: Its shape when whole, name: shape, lines: 2}
  - title: The four Shards
    note: >-
      One to a world, by choice or by lot. Each begins as <<game.rivals.points>> in its own Trait
      and nothing else. If all four meet in the right world, it wins.
    group:
      - side_by_side:
          - title: <<game.rivals.members.flesh.name>>
            accent: flesh
            style: box
            group:
              - {fields: [World, Bearer], name: flesh}
              - write_in: Its form
                note: <<game.rivals.members.flesh.text>>
                name: flesh_form
                lines: fill
          - title: <<game.rivals.members.voice.name>>
            accent: voice
            style: box
            group:
              - {fields: [World, Bearer], name: voice}
              - write_in: Its form
                note: <<game.rivals.members.voice.text>>
                name: voice_form
                lines: fill
      - side_by_side:
          - title: <<game.rivals.members.will.name>>
            accent: will
            style: box
            group:
              - {fields: [World, Bearer], name: will}
              - write_in: Its form
                note: <<game.rivals.members.will.text>>
                name: will_form
                lines: fill
          - title: <<game.rivals.members.awareness.name>>
            accent: awareness
            style: box
            group:
              - {fields: [World, Bearer], name: awareness}
              - write_in: Its form
                note: <<game.rivals.members.awareness.text>>
                name: awareness_form
                lines: fill
  - side_by_side:
      - write_in: Where it must unite
        note: With five players, the safe world, which has no Shard. With four, any one.
        name: ascension
        lines: 2
      - write_in: How the worlds are stacked
        note: Choose or invent a stacking. It says how things get across.
        name: stacking
        lines: 2
  - side_by_side:
      - {write_in: How does it mean to gather its pieces?, name: plan, lines: 2}
      - {write_in: "How might they stop it, and how would it answer?", name: counter, lines: 2}
