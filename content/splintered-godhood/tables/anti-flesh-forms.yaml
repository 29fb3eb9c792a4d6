title: Forms of the Anti-Flesh
text: It cannot touch, be touched or move itself. It sings for offerings, and bodies and steel crumble near it.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - name: The Edgeless Shadow
    text: A living shadow with no outline.
  - name: The Long Scream
    text: A ghost that is one long scream.
  - name: The Null Globe
    text: A globe of pure nothing that unmakes what it meets.
additions:
  - name: The Cold Altar
    text: A cold spot on an altar, where pilgrims go to be made lighter.
  - name: The Lessening Door
    text: A doorway through which people come out slightly less.
  - name: The Chalk Hymn
    text: A hymn in a sealed quarry that turns the listeners to chalk.
    tags: [body-horror]
  - name: The Fasting Saint
    text: A saint of fasting, long since gone, whose hunger stayed behind.
    tags: [self-harm]
  - name: The Lonely Gap
    text: A person-shaped gap in the air that asks to be held.
  - name: The Whispering Rust
    text: A rust that whispers, and has learned to take in bone.
    tags: [body-horror]
  - name: The Figure in the Pool
    text: A perfect figure, seen in one pool, that makes bathers want to be carved.
    tags: [body-horror, self-harm]
