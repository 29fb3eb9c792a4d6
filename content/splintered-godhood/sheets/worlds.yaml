title: Worlds
subtitle: If no Splinter comes to mind, roll or pick one. Then make it your own.
for: The table
accent: splinter
order: 70
pages: 1
blocks:
  - {table: worlds, title: "", columns: 2, brief: true, stretch: true}
  - {table: sample-worlds, brief: true}
