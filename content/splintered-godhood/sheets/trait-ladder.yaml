title: The Trait ladder
subtitle: What your numbers make of you
for: The table
order: 60
pages: 1
blocks:
  - {traits: descriptions, columns: 2}
  - {ladder: all, stretch: true}
  - text: >-
      Every step is a great one, and the ladder has no top. Before someone with twice their score,
      ordinary people can only cower.
    style: callout
