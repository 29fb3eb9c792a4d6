title: The odds
subtitle: Exact chances, with every six exploding and no Power spent
for: The table
order: 64
pages: 1
blocks:
  - {odds: checks, size: large, stretch: true}
  - {odds: contests, size: large, stretch: true}
  - text: >-
      **A dash means that dice alone cannot do it.** But every point of Power is one certain
      success, bought after you have rolled. With enough in your Pool, nothing is out of reach.
    style: callout
    size: large
  - roller: true
