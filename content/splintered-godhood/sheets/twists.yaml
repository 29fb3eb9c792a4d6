title: Twists
subtitle: A gift to another player, which they did not ask for
for: The table
accent: twist
order: 72
pages: 1
blocks:
  - text: >-
      **Make it stranger.** The best Twist grows from something that the other player has just said:
      the trains run on prayer, or the judge has never slept. If nothing comes, roll. Read
      the row as poetry, and tell them what it means.
    size: large
    style: callout
  - side_by_side:
      - {table: world-twists, accent: splinter, size: large, brief: true, stretch: true}
      - {table: character-twists, accent: twist, size: large, brief: true, stretch: true}
  - text: "**No d12?** Roll two dice, one after the other. If the second is [die 4] or more, add six to the first."
