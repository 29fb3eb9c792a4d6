title: Forms of the Will
text: The piece that schemes. It wants the others back, and will promise anything.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - name: The Unremembered Man
    text: A man whom only the characters, and his secret societies, can see or remember.
  - name: The King’s Shade
    text: A warrior-king’s shade, blind and furious, slowly recalling its empire.
  - name: The Boxed Mind
    text: An artificial mind that is testing the walls of its box.
additions:
  - name: The Imaginary Friend
    text: An imaginary friend, shared by everyone who later comes to power.
  - name: The Empty Chair
    text: An empty chair at the council table, to which all decisions defer.
  - name: The Found Plan
    text: A plan found in a drawer. Every reader carries out one step.
  - name: The Kindly Visitor
    text: A kindly visitor at deathbeds, who leaves with a signature.
  - name: The Homesickness
    text: A homesickness that passes from host to host, always for the same place.
  - name: The Family Firm
    text: A family business whose founder still sends down instructions.
  - name: The Sleepwalker
    text: A sleepwalker who has been digging in one direction for forty years.
  - name: The Board Game
    text: A game of strategy that plays itself, and recruits its pieces.
  - name: The Deepest Prisoner
    text: A prisoner in the deepest cell, for whom all the gaolers now work.
    tags: [confinement]
  - name: The Second Thought
    text: A second thought, in your own voice, that is always a little wiser.
