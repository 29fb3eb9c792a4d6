title: How hard is it?
subtitle: Difficulties, from the everyday to the divine
for: The table
order: 62
pages: 1
blocks:
  - text: >-
      **A check needs half its difficulty in successes, rounded up.** Each die that reaches the
      difficulty is one. Roll only when the result deserves to end a scene.
    size: large
    style: callout
  - {difficulties: all, stretch: true}
