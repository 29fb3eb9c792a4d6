title: The odds
subtitle: Exact chances, with every six exploding and no Power spent
for: The table
order: 64
pages: 1
blocks:
  - {odds: checks, stretch: true}
  - {odds: contests, stretch: true}
  - text: >-
      **A dash is not the end.** Every point of Power is one certain success, bought after you
      have seen the dice. With enough in your Pool, nothing here is out of reach.
    style: callout
  - roller: true
