title: Sacrifices
text: Prices to ask of the Hero.
source: Ours, not the book’s.
print: false
rows:
  - Let someone who trusts you take the blame.
  - Give up the one keepsake you have from before.
  - Show what you are to the person you most wanted to keep it from.
  - Leave a companion behind.
  - Promise a favour, unnamed, to someone vile.
  - Hurt a bystander who is only in the way.
  - Burn your last safe place.
  - Break the promise you were proudest of keeping.
  - text: Lose the use of a hand.
    tags: [body-horror]
  - Give them the name of another like you.
  - Forget the happiest day you had.
  - Spend everything that your family put by.
  - Miss the last chance to say goodbye.
  - Say in public that you were wrong, when you were not.
  - Let the guilty one walk away.
  - Destroy the only proof of your innocence.
  - Take the food from people who have less.
  - Send away the one who loves you, and make it convincing.
  - Accept a mark that anyone can recognise.
  - Kill someone who has surrendered.
  - Hand over the tool you cannot do without.
  - Let a friend see you enjoy it.
  - Swear loyalty to your enemy.
  - Leave a trail that leads to your home.
  - text: Abandon the animal that has followed you throughout.
    tags: [animal-harm]
  - Use up the cure that was meant for someone else.
  - Tell a lie that a good person will act on.
  - Let your family believe that you are dead.
  - Read the letter you swore never to open.
  - Owe your life to the person you wronged.
