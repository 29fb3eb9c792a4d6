title: NPC tells
text: One thing to show each time this person appears.
source: Ours, not the book’s.
secret: true
die: d66
rows:
  - Repeats your last three words under their breath.
  - text: Counts the people in the room, then counts again.
    tags: [mental-illness]
  - Is always eating, and never offers.
  - Wears gloves a size too small.
  - Laughs a moment before the joke.
  - Will not stand with their back to water.
  - Calls everyone by the same wrong name.
  - Smells of oranges and wet ash.
  - Apologises to furniture.
  - Blinks one eye at a time.
  - Ties knots in a cord, one for each answer you give.
  - Speaks of themself as “we”, then corrects it.
  - Leaves damp footprints in any weather.
  - Hums a lullaby that you thought your mother made up.
  - Stands slightly too close, and whispers.
  - Keeps glancing at something just above your head.
  - Dresses for a funeral, with one bright ribbon.
  - Answers a question only by asking a favour.
  - Has ink on their tongue.
  - text: Touches every doorframe twice.
    tags: [mental-illness]
  - Weeps steadily and seems not to know.
  - Carries a covered cage, and consults it.
  - Straightens other people’s clothes.
  - Forgets to breathe while listening.
  - Quotes a grandmother with a saying for every atrocity.
  - Never finishes a sentence if a gesture will do.
  - text: Picks beetles from their cuff and pockets them.
    tags: [insects]
  - Smiles only while someone else is speaking.
  - Writes down the time whenever you lie.
  - Walks backwards out of every room.
  - text: Has a fresh bandage in a new place each time.
    tags: [self-harm]
  - Sets out one more cup than there are people.
  - Rattles faintly when they move.
  - Shakes hands as if taking your pulse.
  - text: Drinks from a flask before every answer.
    tags: [addiction]
  - Says goodbye on arriving.
