title: Building the Antigod
subtitle: An aim, a shape, a name, and a way for the worlds to touch
for: The GM
secret: true
order: 121
pages: 2
blocks:
  - side_by_side:
      - {table: antigod-aims, title: Its aim, stretch: true}
      - {table: united-shapes, title: Its shape when whole, show: all, stretch: true}
  - page_break: true
  - {table: antigod-names, title: Its name, show: all, columns: 3, brief: true}
  - {table: stackings, show: all, stretch: true}
