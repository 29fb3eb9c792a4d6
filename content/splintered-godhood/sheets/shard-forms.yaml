title: Shards and stackings
subtitle: Choices for the dossier
for: The GM
secret: true
order: 122
pages: 2
blocks:
  - side_by_side:
      - {table: flesh-forms, accent: flesh}
      - {table: voice-forms, accent: voice}
  - side_by_side:
      - {table: will-forms, accent: will}
      - {table: awareness-forms, accent: awareness}
  - page_break: true
  - table: stackings
  - side_by_side:
      - table: antigod-names
      - table: united-shapes
      - table: antigod-aims
