title: Forms of the Will
text: The piece that schemes. It wants the others back, and will promise anything.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A man whom only the characters, and his secret societies, can see or remember.
  - A warrior-king’s shade, blind and furious, slowly recalling its empire.
  - An artificial mind that is testing the walls of its box.
additions:
  - An imaginary friend, shared by everyone who later comes to power.
  - An empty chair at the council table, to which all decisions defer.
  - A plan found in a drawer. Every reader carries out one step.
  - A kindly visitor at deathbeds, who leaves with a signature.
  - A homesickness that passes from host to host, always for the same place.
  - A family business whose founder still sends down instructions.
  - A sleepwalker who has been digging in one direction for forty years.
  - A game of strategy that plays itself, and recruits its pieces.
  - text: A prisoner in the deepest cell, for whom all the gaolers now work.
    tags: [confinement]
  - A second thought, in your own voice, that is always a little wiser.
