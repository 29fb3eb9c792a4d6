title: Visions
text: Flashbacks and nightmares, for the Enemy to tell.
source: Ours, not the book’s.
print: false
rows:
  - Your family is at dinner, and something wearing your clothes is being passed the bread.
  - Everyone in the street has stopped, and is mouthing your name.
  - You relive your best day, and notice who was watching from the edge.
  - text: Your teeth come loose, and there are better ones behind them.
    tags: [body-horror]
  - You are very tall, and the little lights below go out as you walk.
  - You come home, and everyone is happy, and there has never been a room for you.
  - The people you have hurt are queuing, politely, to thank you.
  - You open your mouth to speak and hear the sea.
  - text: A door in your chest stands ajar, and there are stairs.
    tags: [body-horror]
  - text: You see the one you love grown old, flinching at a sound like your step.
    tags: [abuse]
  - The sky turns over, and has been an eye all along.
  - text: You wash your hands, and the water comes away with their colour, then their shape.
    tags: [body-horror]
  - Your mother is teaching you a song, in a language that nobody human speaks.
  - You attend your own trial, and every juror is you, further gone.
  - text: Something is moving under your skin, in single file.
    tags: [insects, body-horror]
  - text: You reach your goal, and cannot think what it was for.
    tags: [mental-illness]
  - text: All the faces you know are hanging on pegs, and you must return them to their owners.
    tags: [body-horror, gore]
  - text: You are buried, comfortably, and can hear the roots discussing you.
    tags: [confinement]
  - The monsters are singing, and it is the most sensible thing you ever heard.
  - You meet yourself from before, who asks you for directions and hurries away.
  - It is the moment it first touched you, and this time you see that you reached for it.
  - text: A friend is talking, and you can think only of how easily they would come apart.
    tags: [gore]
  - text: Your footprints go on ahead of you, and stop being feet.
    tags: [body-horror]
  - The world is a painted cloth, and someone behind it is holding your hand.
  - text: You wake, and it was all a fever. Then the nurse asks you to stop floating.
    tags: [disease]
  - text: Snow falls indoors, and each flake is something you have forgotten.
    tags: [mental-illness]
  - You count your friends and get a smaller number each time.
  - A table is laid with everything you love, and you are so hungry.
  - text: Your name is called, and you wait with everyone else to see who answers.
    tags: [mental-illness]
  - It is long afterwards, all is green and quiet, and you are the only thing that moves.
  - Every door that you open leads to the room where you made your worst mistake.
  - The people you saved are all facing the wall, and will not turn round.
  - You are handed the bill for your powers. It is a list of names.
  - Your reflection is packing to leave.
  - A crowd carries you on its shoulders, cheering, towards the edge of something.
  - You find a statue of yourself, very old, with a warning cut into the base.
