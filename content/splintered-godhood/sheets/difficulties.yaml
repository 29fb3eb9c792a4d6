title: How hard is it?
subtitle: Roll only when the result deserves to end a scene
for: The table
order: 62
pages: 1
blocks:
  - text: >-
      **A check needs half its difficulty in successes, rounded up.** Each die that reaches the
      difficulty is one. Use <<game.dice.usual_difficulty>> unless the task is plainly harder.
    size: large
    style: callout
  - {difficulties: all, stretch: true}
