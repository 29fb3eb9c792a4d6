title: NPC wants
text: What this person is after tonight.
source: Ours, not the book’s.
secret: true
die: d66
rows:
  - To get one locked box out of here, unopened.
  - To be told that it was not their fault.
  - To find the sibling who walked into the dark.
  - To serve whoever looks like winning.
  - To pay off a debt before it is collected in kind.
  - To see a miracle, at anyone’s expense.
  - text: To keep what is in the cellar fed and quiet.
    tags: [confinement]
  - To be taken along, wherever you are going.
  - To hand on a curse to someone who deserves it.
  - text: To get back the face they had before.
    tags: [body-horror]
  - To stop a wedding, by any means.
  - To sell the same secret to three buyers.
  - To be caught, at last, by someone competent.
  - To bury a friend properly.
  - To prove that you are a fraud.
  - To get through one more day without being noticed.
  - To finish a list of names. Yours is ninth.
  - text: To have one more dose, and then stop.
    tags: [addiction]
  - To learn why they keep dreaming of you.
  - To put things back exactly as they were.
  - To trade places with you.
  - To win back a follower who now follows you.
  - text: To smuggle a child past the guards.
    tags: [child-harm]
  - To hear a dead lover’s voice once more.
  - To start the fire that cleans everything.
  - To be given an order worth obeying.
  - To return something they stole from you years ago.
  - text: To keep you here, safe, for good.
    tags: [confinement]
  - To be first through the door when it opens.
  - To have someone else make the choice.
  - text: To hide how little time they have left.
    tags: [disease]
  - To make you remember them.
  - To be paid what was promised, to the last coin.
  - To warn you, without being seen to.
  - To own something that a god has touched.
  - To find out what their master is so afraid of.
