title: More sparks
subtitle: Our additions, not the book's. Their numbers carry on from the book's rows.
for: The table
order: 140
kit: false
booklet: false
blocks:
  - {table: backdrops, title: Our own backdrops, show: additions, brief: true}
  - {table: powers, title: Our own superpowers, show: additions, columns: 2, brief: true}
  - {table: phenomena, title: Our own phenomena, show: additions, brief: true}
  - {write_in: Sparks of your own, lines: fill}
