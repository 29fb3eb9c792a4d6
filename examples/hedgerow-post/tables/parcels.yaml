title: Parcels
rows:
  - {name: A wren’s egg, text: "Keep it warm, and hurry. It has started to tap."}
  - {name: One blackberry, text: Perfectly ripe. You have not had supper.}
  - {name: A silver bell, text: It rings whenever you try to be quiet.}
  - {name: A dandelion clock, text: Every seed is counted. Do not sneeze.}
  - {name: A love letter, text: The sender is running after you to get it back.}
  - {name: A glow-worm, text: "Posted himself, and has views on your route."}
