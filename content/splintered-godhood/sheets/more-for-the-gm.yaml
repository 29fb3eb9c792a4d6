title: More for the GM
subtitle: Our own tells, first scenes and Anti-Shards
for: The GM
accent: antigod
secret: true
order: 190
pages: 3
kit: false
booklet: false
blocks:
  - {table: npc-tells, columns: 2, stretch: true}
  - {write_in: Tells and names of your own, name: own, lines: fill}
  - page_break: true
  - {table: opening-scenes, stretch: true}
  - page_break: true
  - {table: anti-flesh-forms, accent: flesh, show: additions, brief: true, stretch: true}
  - {table: anti-voice-forms, accent: voice, show: additions, brief: true, stretch: true}
  - {table: anti-will-forms, accent: will, show: additions, brief: true, stretch: true}
  - {table: anti-awareness-forms, accent: awareness, show: additions, brief: true, stretch: true}
