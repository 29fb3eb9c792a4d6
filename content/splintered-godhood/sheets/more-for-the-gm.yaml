title: More for the GM
subtitle: Our own first scenes, people and Anti-Shards
for: The GM
secret: true
order: 190
pages: 3
kit: false
booklet: false
blocks:
  - {table: opening-scenes, stretch: true}
  - page_break: true
  - side_by_side:
      - {table: npc-wants, stretch: true}
      - {table: npc-tells, stretch: true}
  - page_break: true
  - {table: anti-flesh-forms, accent: flesh, show: additions, brief: true, stretch: true}
  - {table: anti-voice-forms, accent: voice, show: additions, brief: true, stretch: true}
  - {table: anti-will-forms, accent: will, show: additions, brief: true, stretch: true}
  - {table: anti-awareness-forms, accent: awareness, show: additions, brief: true, stretch: true}
