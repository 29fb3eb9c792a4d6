title: More Twists
subtitle: Our additions, for worlds and for characters
for: The table
accent: twist
order: 82
kit: false
booklet: false
pages: 2
blocks:
  - {table: world-twists, show: additions, columns: 2, brief: true, stretch: true}
  - page_break: true
  - {table: character-twists, show: additions, columns: 2, brief: true, stretch: true}
