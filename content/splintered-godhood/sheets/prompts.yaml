title: Prompts and motifs
subtitle: For when the room goes quiet
for: The GM
secret: true
order: 160
pages: 1
blocks:
  - {table: stuck-prompts, show: all, columns: 2, stretch: true}
  - {table: motifs, show: all, columns: 3, stretch: true}
