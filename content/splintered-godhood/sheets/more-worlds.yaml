title: More worlds
subtitle: Our additions, for when the first twenty are familiar
for: The table
accent: splinter
order: 80
kit: false
booklet: false
pages: 2
blocks:
  - {table: worlds, title: "", show: additions, brief: true, stretch: true}
