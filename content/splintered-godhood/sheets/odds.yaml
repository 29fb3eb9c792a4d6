title: The odds
subtitle: Exact chances, with every six exploding and no Power spent
for: The table
order: 64
pages: 1
blocks:
  - odds: checks
  - odds: contests
  - roller: true
