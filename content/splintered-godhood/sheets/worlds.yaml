title: Worlds
subtitle: For anyone who would rather roll a Splinter than invent one
for: The table
order: 70
pages: 1
blocks:
  - {table: worlds, title: "", columns: 2, brief: true, stretch: true}
  - {table: sample-worlds, brief: true}
