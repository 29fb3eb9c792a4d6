title: Forms of the Anti-Voice
text: It cannot be named or understood. Words fail wherever it walks.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A creature that goes about openly, drawn only by those whom nobody heeds.
additions:
  - A tall guest at every gathering, whom nobody can introduce.
  - A snowfall that walks, and leaves each page it passes blank.
  - A librarian who eats one word a day out of every mouth.
  - A hooded procession, after which neighbours share no language.
  - A grey heron that stands by the bed while you try to call out.
  - A tower that adds a storey for each tongue that dies.
  - text: A seamstress whose thread runs through the lips of a whole town.
    tags: [body-horror]
  - A censor whose stamp makes a thing impossible to mention.
  - A crowd in which everyone you shout to is facing away.
