title: Forms of the Anti-Will
text: It sleeps, and can decide nothing. Whoever hears it stops wanting.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A vast, sluggish beast whose cry makes hearers lie down and wait.
  - text: A mesmerising blade that cuts away the wish to live.
    tags: [self-harm, mental-illness]
  - text: A dragon held in its trance by the blood of innocents.
    tags: [gore]
additions:
  - A bed so soft that a kingdom is queuing to lie in it.
  - A waiting room where your turn is always next.
  - text: A field of poppies that murmurs “tomorrow”.
    tags: [addiction]
  - An infant monarch whose yawn halts armies.
  - text: A warm, slow river that tells swimmers they have done enough.
    tags: [self-harm]
  - A stone idol that forgives everything in advance.
  - A purring weight that settles on one chest after another.
