title: Forms of the Flesh
text: "Might with no mind: it needs a wielder, or a waking."
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A leviathan or dragon, all jaws and tail.
  - A witless giant as broad as Kansas, sleeping beneath the polar ice.
  - text: A sleeping virus that will join its dead into one horde.
    tags: [disease]
  - A swarm of machines too small to see.
  - A serum in the blood of one perfect soldier.
  - A suit of adamantine armour that moves with its own strength.
  - A war engine that can split the sky.
  - text: A black sword whose bearer is hard as iron while the blood stays wet.
    tags: [gore]
additions:
  - A heart the size of a house, which a town has harnessed for power.
  - text: A white bull that has been sacrificed every year for a thousand years.
    tags: [animal-harm]
  - A wall that heals, and has lately been growing towards people.
  - A statue that is a little nearer each time the candles are changed.
  - text: A loaf that is never used up. Those who eat it grow strong, and alike.
    tags: [body-horror]
  - A single root that runs under everything, and flexes.
  - text: A champion’s skin, handed down and worn by each successor.
    tags: [body-horror, gore]
  - text: A tide of ants that builds itself into the shape of a king.
    tags: [insects]
