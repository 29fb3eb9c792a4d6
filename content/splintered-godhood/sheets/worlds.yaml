title: Worlds
subtitle: For anyone who would rather roll a Splinter than invent one
for: The table
order: 70
pages: 1
blocks:
  - table: worlds
    columns: 2
  - table: sample-worlds
