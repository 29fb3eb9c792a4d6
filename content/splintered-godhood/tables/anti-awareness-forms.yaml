title: Forms of the Anti-Awareness
text: It is lovely, and it blinds. It cannot plan, hide or learn.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A graceful blade whose bearer sees through the victim’s eyes as their sight fails.
  - An eyeless mask that shows its wearer nothing but delight.
  - text: A beautiful, prattling wanderer with pleasures too great for a mind to hold.
    tags: [addiction, mental-illness]
  - A mirror that calls to dreamers, and shows the life they might have had.
additions:
  - A festival that moves from town to town, and nobody sees the fires.
  - A golden fog in which everyone looks like the one you love.
  - A dancer from whom no sentry has ever looked away.
  - A jewel so bright that its owners never notice anything else again.
  - A bringer of good news, always believed.
  - text: A cloud of butterflies that drink from open eyes.
    tags: [insects, body-horror]
