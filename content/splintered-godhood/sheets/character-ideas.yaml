title: Character ideas
subtitle: Our additions, for a mind gone blank
for: The table
order: 84
kit: false
booklet: false
pages: 2
blocks:
  - table: character-concepts
    columns: 2
  - table: low-points
    show: additions
    columns: 2
  - table: desires
    columns: 2
