title: Forms of the Shards
subtitle: Choose one of each that suits the world where it lies
for: The GM
secret: true
order: 122
pages: 2
blocks:
  - {table: flesh-forms, accent: flesh, show: all, brief: true, stretch: true}
  - {table: voice-forms, accent: voice, show: all, brief: true, stretch: true}
  - page_break: true
  - {table: will-forms, accent: will, show: all, brief: true, stretch: true}
  - {table: awareness-forms, accent: awareness, show: all, brief: true, stretch: true}
