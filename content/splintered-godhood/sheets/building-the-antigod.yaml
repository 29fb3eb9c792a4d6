title: Building the Antigod
subtitle: A name to whisper, an aim, and a shape for the last round
for: The GM
accent: antigod
secret: true
order: 121
pages: 1
blocks:
  - {table: antigod-names, title: Its name, show: all, columns: 3, brief: true}
  - side_by_side:
      - {table: antigod-aims, title: Its aim (all ours), brief: true, stretch: true}
      - {table: united-shapes, title: Its shape when whole, show: all, brief: true, stretch: true}
