title: Forms of the Anti-Flesh
text: It cannot touch, be touched or move itself. It sings for offerings, and bodies and steel crumble near it.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A living shadow with no outline.
  - A ghost that is one long scream.
  - A globe of pure nothing that unmakes what it meets.
additions:
  - A cold spot on an altar, where pilgrims go to be made lighter.
  - A doorway through which people come out slightly less.
  - text: A hymn in a sealed quarry that turns the listeners to chalk.
    tags: [body-horror]
  - text: A saint of fasting, long since gone, whose hunger stayed behind.
    tags: [self-harm]
  - A person-shaped gap in the air that asks to be held.
  - text: A rust that whispers, and has learned to take in bone.
    tags: [body-horror]
  - text: A perfect figure, seen in one pool, that makes bathers want to be carved.
    tags: [body-horror, self-harm]
