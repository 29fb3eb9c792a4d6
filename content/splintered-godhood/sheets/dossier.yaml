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
      One to a world, by choice or by lot. Give each a form that belongs there, and a legend that
      has grown round it.
    group:
      - side_by_side:
          - title: <<game.rivals.members.flesh.name>>
            note: <<game.rivals.members.flesh.text>>
            accent: flesh
            style: box
            group:
              - {write_in: "World, form and bearer", name: flesh, lines: fill}
          - title: <<game.rivals.members.voice.name>>
            note: <<game.rivals.members.voice.text>>
            accent: voice
            style: box
            group:
              - {write_in: "World, form and bearer", name: voice, lines: fill}
      - side_by_side:
          - title: <<game.rivals.members.will.name>>
            note: <<game.rivals.members.will.text>>
            accent: will
            style: box
            group:
              - {write_in: "World, form and bearer", name: will, lines: fill}
          - title: <<game.rivals.members.awareness.name>>
            note: <<game.rivals.members.awareness.text>>
            accent: awareness
            style: box
            group:
              - {write_in: "World, form and bearer", name: awareness, lines: fill}
  - side_by_side:
      - write_in: Where it must unite
        note: With five players, the safe world that has no Shard. With four, any one of them.
        name: ascension
        lines: 2
      - write_in: How the worlds are stacked
        note: Choose a stacking or invent one. It tells you how anything gets across.
        name: stacking
        lines: 2
  - side_by_side:
      - {write_in: How will the Will gather the rest?, name: plan, lines: 2}
      - {write_in: "How might they stop it, and what then?", name: counter, lines: 2}
