title: World Twists
text: Each makes a Splinter stranger. Read it as poetry, and say what it means here.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
die: d12
rows:
  1: The rain began long ago, and it is never going to end.
  2:
    text: An eclipse has come, or a plague, and it is not passing.
    tags: [disease]
  3: Every adult lies asleep, pinned under a nightmare.
  4:
    text: Wherever the road cracks, a baby goes unborn.
    tags: [pregnancy, child-harm]
  5: "Word has come from the angels: God is leaving us."
  6: After dark the dolls and toys get up, and they bite.
  7: Someone is knocking and calling from inside every deserted place.
  8: Corpses fidget. Nothing will make them lie quiet.
  9: Something everybody relies on has become poison.
  10: The sea lies dead under its mist, red as a wound.
  11: Thorns and needles fell from the sky, and still lie in drifts.
  12: The city is going rotten, and something drags itself along beneath.
additions:
  - Reflections run a little late, and the delay is growing.
  - Every lie told leaves a small black stone in the mouth.
  - There is one more hour each night. Only some people are awake for it.
  - text: The animals have stopped eating and all face the same way.
    tags: [animal-harm]
  - Names wear out with use. The poor go without.
  - A second moon has appeared, and it is rude to mention it.
  - Everyone remembers a war that no record shows, and who betrayed them in it.
  - Doors left shut too long heal over.
  - Fire gives no warmth unless it burns something that was loved.
  - Shadows are taxed, and the collectors carry shears.
  - text: Teeth are the only money anyone trusts.
    tags: [body-horror]
  - A staircase has been found, going down. Volunteers are plentiful.
  - Each morning someone is missing, and the rest have shuffled up to hide the gap.
  - The stars are going out in alphabetical order.
  - Children all play the same new game, and will not explain the rules.
  - text: Grief is catching, and mourners are made to wear bells.
    tags: [disease]
  - text: Moths gather on whoever will be next to die.
    tags: [insects]
  - text: The walls are warm, and in quiet moments they have a pulse.
    tags: [body-horror]
  - Music is forbidden, because of what comes to listen.
  - Every portrait has turned to face away.
  - A guest arrived in each household on the same day. None has left.
  - Promises enforce themselves, to the letter.
  - The horizon is nearer than it was last year.
  - Whatever is buried comes up in spring as a crop.
  - Sleepers wake with sore hands and fresh mortar under their nails.
  - text: The old have stopped ageing; the young do it for them.
    tags: [child-harm]
  - Letters arrive from the dead, mostly asking for money.
  - The ruler has been a coat on a chair for years, and reigns wisely.
  - text: A new colour is spreading. Those who have seen it want nothing else.
    tags: [addiction]
  - text: Wounds do not close. They learn to talk.
    tags: [body-horror, gore]
  - Echoes come back with corrections.
  - text: Once a year the lots are drawn, and one person is walled up for luck.
    tags: [confinement]
  - Something huge is being built, and everyone assumes that someone else ordered it.
  - text: Pain can be bottled and sold, and there are farms.
    tags: [torture]
  - text: Babies are born knowing one terrible fact each.
    tags: [pregnancy]
  - Maps are always right. People have been killed by a careless fold.
  - text: The left-handed are blamed for everything, and lately made to register.
    tags: [bigotry]
  - A bell is tolling somewhere, one stroke a day. It is counting down.
  - Anything left uncounted overnight multiplies.
  - Nobody can leave a room while someone is looking at them.
