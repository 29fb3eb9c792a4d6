title: Forms of the Awareness
text: It sees everything, and does nothing until someone uses it.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A spell for looking from one world into the next.
  - A smoked lens that shows the inside of other minds.
  - A book in which all that was, is and will be is written.
  - A cloak that hides its wearer and unmasks everything else.
  - text: A plucked eye that watches whatever is most private.
    tags: [body-horror]
  - text: A battle drug that makes a silent killer of anyone.
    tags: [addiction]
  - A web of sentinels that watches the whole world at once.
  - A bowl that reveals what is hidden when it is filled with ichor.
  - A throne and crown that leave the sitter nothing more to learn.
additions:
  - A map that marks where everyone will be when they die.
  - A lighthouse whose beam shows things as they really are.
  - A census that is always complete, with a column nobody can read.
  - A well that answers any question, and keeps a memory as its fee.
  - text: A tapestry on which spiders weave tomorrow’s news.
    tags: [insects]
  - A hound that can follow a scent into last year.
  - A sleepless spell that falls on one person at a time, and shows them everything.
