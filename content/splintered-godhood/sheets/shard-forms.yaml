title: Forms of the Shards
subtitle: Choose one of each that suits the world where it lies
for: The GM
accent: antigod
secret: true
order: 122
pages: 2
blocks:
  - table: flesh-forms
    title: <<game.rivals.members.flesh.name>>
    note: <<game.rivals.members.flesh.text>>
    accent: flesh
    show: all
    columns: 2
    brief: true
    stretch: true
  - table: voice-forms
    title: <<game.rivals.members.voice.name>>
    note: <<game.rivals.members.voice.text>>
    accent: voice
    show: all
    columns: 2
    brief: true
    stretch: true
  - page_break: true
  - table: will-forms
    title: <<game.rivals.members.will.name>>
    note: <<game.rivals.members.will.text>>
    accent: will
    show: all
    columns: 2
    brief: true
    stretch: true
  - table: awareness-forms
    title: <<game.rivals.members.awareness.name>>
    note: <<game.rivals.members.awareness.text>>
    accent: awareness
    show: all
    columns: 2
    brief: true
    stretch: true
