title: Forms of the Flesh
text: "Might with no mind: it needs a wielder, or a waking."
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - name: Behemoth
    text: A leviathan or dragon, all jaws and tail.
  - name: The Sleeper in the Ice
    text: A witless giant as broad as Kansas, sleeping beneath the polar ice.
  - name: Legion
    text: A sleeping virus that will join its dead into one horde.
    tags: [disease]
  - name: The Grey Tide
    text: A swarm of machines too small to see.
  - name: Ambrosia
    text: A serum in the blood of one perfect soldier.
  - name: The Empty Knight
    text: A suit of adamantine armour that moves with its own strength.
  - name: Skybreaker
    text: A war engine that can split the sky.
  - name: Old Thirst
    text: A black sword whose bearer is hard as iron while the blood stays wet.
    tags: [gore]
additions:
  - name: The Town Engine
    text: A heart the size of a house, which a town has harnessed for power.
  - name: The Yearly Offering
    text: A white bull that has been sacrificed every year for a thousand years.
    tags: [animal-harm]
  - name: The Creeping Boundary
    text: A wall that heals, and has lately been growing towards people.
  - name: The Patient Saint
    text: A statue that is a little nearer each time the candles are changed.
  - name: Our Daily Bread
    text: A loaf that is never used up. Those who eat it grow strong, and alike.
    tags: [body-horror]
  - name: The Underhand
    text: A single root that runs under everything, and flexes.
  - name: The Victor’s Coat
    text: A champion’s skin, handed down and worn by each successor.
    tags: [body-horror, gore]
  - name: His Many Majesty
    text: A tide of ants that builds itself into the shape of a king.
    tags: [insects]
