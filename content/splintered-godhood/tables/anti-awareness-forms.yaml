title: Forms of the Anti-Awareness
text: It is lovely, and it blinds. It cannot plan, hide or learn.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - name: The Borrowed Gaze
    text: A graceful blade whose bearer sees through the victim’s eyes as their sight fails.
  - name: The Happy Face
    text: An eyeless mask that shows its wearer nothing but delight.
  - name: The Lovely Fool
    text: A beautiful, prattling wanderer with pleasures too great for a mind to hold.
    tags: [addiction, mental-illness]
  - name: The Might-Have-Been
    text: A mirror that calls to dreamers, and shows the life they might have had.
additions:
  - name: The Moveable Feast
    text: A festival that moves from town to town, and nobody sees the fires.
  - name: The Honeymoon
    text: A golden fog in which everyone looks like the one you love.
  - name: The Diversion
    text: A dancer from whom no sentry has ever looked away.
  - name: The Apple of the Eye
    text: A jewel so bright that its owners never notice anything else again.
  - name: The Glad Herald
    text: A bringer of good news, always believed.
  - name: The Painted Ladies
    text: A cloud of butterflies that drink from open eyes.
    tags: [insects, body-horror]
