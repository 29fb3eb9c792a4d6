title: First ideas
subtitle: For a mind gone blank. Take one as it is, or let it remind you of a better.
for: The table
order: 68
pages: 1
blocks:
  - {table: low-points, title: A low point, columns: 2, brief: true, stretch: true}
  - table: desires
    title: A Desire
    note: Our additions. Roll two dice, one for the tens and one for the units.
    columns: 2
    brief: true
    stretch: true
