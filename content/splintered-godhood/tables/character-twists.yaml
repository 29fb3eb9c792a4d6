title: Character Twists
text: Each makes a character stranger. Say what it means for this one.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
die: d12
rows:
  1: You cannot leave your chair.
  2:
    text: You are just a child, whatever else is said of you.
    tags: [child-harm]
  3:
    text: You are in a body that was meant for someone else.
    tags: [body-horror]
  4:
    text: You carry an infection, and it is thriving.
    tags: [disease]
  5:
    text: You have a craving that comes before everything.
    tags: [addiction]
  6:
    text: You come from a family of monsters.
    tags: [abuse]
  7: You are immortal, and the years have worn very thin.
  8: You reach for other people and never quite make contact.
  9: You are violently allergic to something commonplace.
  10: You have dwindled to a husk of who you were.
  11: You stopped being human a while ago.
  12: You lead another life that nobody here suspects.
additions:
  - You cast someone else’s shadow, and it wants to go home.
  - You have a twin whom everyone prefers and nobody has seen.
  - You remember tomorrow clearly, and yesterday hardly at all.
  - You sold your name, and the buyer is doing dreadful things with it.
  - You must answer truthfully any question asked three times.
  - text: You keep your heart in a jar, and the lid is working loose.
    tags: [body-horror]
  - You are worshipped by a small, embarrassing, very well-armed cult.
  - You are followed by a black dog that comes one step closer each day.
  - You wake each morning holding something that belongs to a stranger.
  - You were made to replace someone, and the likeness is slipping.
  - You taste the secrets of whoever cooked your food.
  - You are forgotten by anyone who falls asleep.
  - text: You have a hive behind your ribs, and it votes.
    tags: [body-horror, insects]
  - You owe a life, and the creditor lets you choose whose.
  - You are engaged to something that lives at the bottom of a well.
  - text: You weep seawater, sometimes with small things swimming in it.
    tags: [body-horror]
  - You feel every blow you deal, exactly one day later.
  - You appear in old pictures, always at the edge of a disaster.
  - You killed your best friend, who has been very good about it.
  - You can sleep only in the beds of the recently dead.
  - You make animals kneel, and it is not from love.
  - text: You have a keyhole at the nape of your neck. Someone has the key.
    tags: [body-horror]
  - text: You shed your skin each month, and the old ones keep in touch.
    tags: [body-horror]
  - text: You hear a narrator, who has begun using the past tense.
    tags: [mental-illness]
  - You spoil whatever you praise.
  - text: You were raised as an offering, and turned down.
    tags: [child-harm, abuse]
  - text: You are carrying something that is three years overdue.
    tags: [pregnancy, body-horror]
  - You cannot cross a threshold until someone begs you to.
  - You are a character from a book, and have read how it goes.
  - You grow a little taller each time someone fears you.
  - You see everyone at the age at which they will die.
  - You get letters in your own handwriting, pleading with you to stop.
  - You are the last speaker of a language that things obey.
  - text: You find new scars each morning. They are forming a map.
    tags: [body-horror, self-harm]
  - text: You were questioned for a year, and still do not know what they wanted.
    tags: [torture, confinement]
  - You are wanted for a crime that you are going to commit.
  - text: You share your days with a lodger, who gets the hours you cannot recall.
    tags: [mental-illness]
  - You are lucky, and someone you love pays for it every time.
  - You smell of smoke, more strongly near the places that will burn.
  - text: You have one hand that is much older than the rest of you.
    tags: [body-horror]
