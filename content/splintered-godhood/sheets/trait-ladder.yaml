title: The Trait ladder
subtitle: What your numbers make of you
for: The table
order: 60
pages: 1
blocks:
  - {traits: descriptions, columns: 2}
  - {ladder: all, stretch: true}
  - text: >-
      **The ladder has no top.** Each rung is a leap, and ordinary people can only cower before
      twice their own score.
    style: callout
