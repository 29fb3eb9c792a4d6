title: Shapes of the United Antigod
text: What stands there when the four pieces meet.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - An emperor at the head of all his armies, made one.
  - A hoofed mother of monsters, her brood pressing close.
  - A dark lord with his ring back on his finger.
  - A white queen over a country brought to its knees.
  - A dead sorcerer, his lost hand and eye restored.
  - A black hole that swallows thought itself.
  - A faceless rider in a blinding cloak, whose sword brings silence.
additions:
  - A small child in a paper crown, around whom everything kneels.
  - A cathedral that walks, with a congregation for a voice.
  - A second sun, with a face that everyone recognises.
  - A wheel of wings and doors, all opening.
  - A tired figure at a desk, crossing things out.
  - text: A tree whose fruit is the characters’ heads, all talking.
    tags: [body-horror]
  - A sea standing upright, in a wedding veil.
  - A crowd of millions that breathes in step.
  - A serpent made of every road, drawing in its coils.
  - A gentle host at a table as long as the world, carving.
  - text: A locust queen whose wings are the night sky.
    tags: [insects]
  - A perfect likeness of each onlooker, but happy.
  - A colossus of broken worlds, mended with jade.
