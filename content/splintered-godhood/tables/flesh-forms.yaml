title: Forms of the Flesh
text: "Might with no mind: it needs a wielder, or a waking."
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - name: The Behemoth
    text: A leviathan or dragon, all jaws and tail.
  - name: The Titan
    text: A witless giant as broad as Kansas, sleeping beneath the polar ice.
  - name: The Horde
    text: A sleeping virus that will join its dead into one horde.
    tags: [disease]
  - name: The Grey Swarm
    text: A swarm of machines too small to see.
  - name: The Serum
    text: A serum in the blood of one perfect soldier.
  - name: The Armour
    text: A suit of adamantine armour that moves with its own strength.
  - name: The War Engine
    text: A war engine that can split the sky.
  - name: The Black Sword
    text: A black sword whose bearer is hard as iron while the blood stays wet.
    tags: [gore]
additions:
  - name: The Great Heart
    text: A heart the size of a house, which a town has harnessed for power.
  - name: The White Bull
    text: A white bull that has been sacrificed every year for a thousand years.
    tags: [animal-harm]
  - name: The Living Wall
    text: A wall that heals, and has lately been growing towards people.
  - name: The Statue
    text: A statue that is a little nearer each time the candles are changed.
  - name: The Loaf
    text: A loaf that is never used up. Those who eat it grow strong, and alike.
    tags: [body-horror]
  - name: The Taproot
    text: A single root that runs under everything, and flexes.
  - name: The Champion’s Skin
    text: A champion’s skin, handed down and worn by each successor.
    tags: [body-horror, gore]
  - name: The Ant King
    text: A tide of ants that builds itself into the shape of a king.
    tags: [insects]
