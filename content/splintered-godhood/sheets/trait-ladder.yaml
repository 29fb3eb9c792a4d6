title: The Trait ladder
subtitle: It has no top. Ordinary people can only cower before twice their own score.
for: The table
order: 60
pages: 1
blocks:
  - {traits: descriptions, columns: 2}
  - {ladder: all, stretch: true}
  - {unlocks: true, title: Beyond your own world, columns: 3}
