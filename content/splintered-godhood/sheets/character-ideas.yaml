title: Character ideas
subtitle: Our additions, for a mind gone blank
for: The table
order: 84
kit: false
booklet: false
pages: 2
blocks:
  - {table: character-concepts, title: Someone to be, columns: 2, brief: true, stretch: true}
  - page_break: true
  - {table: desires, columns: 2, stretch: true}
  - {table: low-points, title: More low points, show: additions, columns: 2, brief: true, stretch: true}
