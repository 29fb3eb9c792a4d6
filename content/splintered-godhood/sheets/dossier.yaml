title: The Antigod
subtitle: Your dossier. Fill it in once the worlds are built; the next pages have ideas.
for: The GM
accent: antigod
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
      One to a world, by choice or by lot. For ideas, see *Forms of the Shards*.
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
        note: The safe world, which has no Shard. With four players, choose any.
        name: ascension
        lines: 2
      - write_in: How the worlds are stacked
        note: It says how things get across. See *World stackings*.
        name: stacking
        lines: 2
  - side_by_side:
      - {write_in: How does it mean to gather its pieces?, name: plan, lines: 2}
      - {write_in: "How might they stop it, and how would it answer?", name: counter, lines: 2}
