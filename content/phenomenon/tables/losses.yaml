title: Hard losses
text: Sacrifices for the Human to ask, each of something precious.
source: Ours, not the book’s.
print: false
rows:
  - Give up the one keepsake you have from before.
  - Show what you are to the person you most wanted to keep it from.
  - Leave a companion behind.
  - Burn your last safe place.
  - text: Lose the use of a hand.
    tags: [body-horror]
  - text: Forget the happiest day you had.
    tags: [mental-illness]
  - Spend everything that your family put by.
  - Miss the last chance to say goodbye.
  - Destroy the only proof of your innocence.
  - Send away the one who loves you, and make it convincing.
  - Hand over the tool you cannot do without.
  - text: Abandon an animal that trusts you.
    tags: [animal-harm]
  - Let your family believe that you are dead.
  - Walk out of the only work you were ever good at.
  - Give your way out to somebody else.
  - Lose the respect of the person who taught you everything.
  - Let a friend take the blow that was meant for you.
  - Give up your name, and never answer to it again.
  - Call in a favour so large that it ends the friendship.
  - Tell the truth that your family was built on hiding.
  - Swear never to go home.
  - Ruin the thing that you spent years making.
  - Stay away on the day when they need you most.
  - Leave your closest friend afraid of you.
