title: Motifs
text: Choose a few, and let them turn up in every world.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - Thunder, getting nearer
  - Dolls, carefully arranged
  - Photographs that will not focus
  - Names out of the Bible
  - Low, cheap motels
  - A face in the static
  - Laughter where nobody is
  - Small bells, chiming
  - Dusty wooden keepsakes
  - text: Spotless wards for the burned
    tags: [gore, disease]
  - Phones with no life in them
  - Bars with sticky floors
  - A top that keeps spinning
  - Crooked officials who stare
  - text: Insects that look unwell
    tags: [insects]
  - An icy, steady drip
  - Costly foreign dining rooms
  - Iron ribs in split concrete
  - Shadows only mirrors show
  - Bright masks of animals
  - Shellfish on the turn
  - text: A child’s empty shoes
    tags: [child-harm]
additions:
  - Jade light under a door
  - A smell of struck matches
  - Red thread, tied to things
  - text: Milk teeth in a dish
    tags: [body-horror, child-harm]
  - Four notes, whistled
  - Ladders that lead nowhere
  - A white horse, far off
  - Salt across a threshold
  - Fruit with a coin at the core
  - The same crack in every ceiling
  - Wet feathers
  - A chair still warm
  - Handprints, too high up
  - Someone sweeping, always
