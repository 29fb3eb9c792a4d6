title: More character ideas
subtitle: Our additions. For a d66, roll one die for the tens and one for the units.
for: The table
order: 84
kit: false
booklet: false
pages: 2
blocks:
  - {table: character-concepts, title: Someone to be, columns: 2, brief: true, stretch: true}
  - page_break: true
  - {table: low-points, title: More low points, show: additions, size: large, brief: true, stretch: true}
  - {write_in: Ideas of your own, name: own, lines: fill}
