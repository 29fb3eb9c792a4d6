title: Opening scenes
text: A first scene for any character, in any world.
source: Ours, not the book’s.
secret: true
die: d66
rows:
  - You wake at a table set for a feast, and all the guests are waiting for your speech. What do you say?
  - A dying stranger presses a warm key into your hand and calls you by a childhood name. Who is coming after it?
  - The person who ruined you is at your door, barefoot and begging to be hidden. Do you open it?
  - text: You are halfway through burying something when it asks you to stop. What is it?
    tags: [confinement]
  - Guards are searching everyone in the line, and your pocket has begun to tick. What do you do?
  - At a funeral, the mourners turn one by one and offer their condolences to you. Whose is it?
  - You said a cruel thing in anger, and it has come true in front of witnesses. What was it?
  - Someone has been living in your room, and doing your work better. You hear them coming. Where do you stand?
  - You are on trial, the charge is secret, and the judge is terrified of you. How do you plead?
  - All the lights fail. When they return, everyone but you is kneeling. What is your first command?
  - A messenger brings the reply to a letter that you never dared to send. It says yes. To what?
  - The floor gives way, and you land in an exact copy of the room above, thick with dust. What is different?
  - Your oldest friend has poured two cups, and is watching to see which you take. What do you do?
  - A crowd is chasing someone with your face, who runs straight to you. Whose side do you take?
  - You are offered all that you Desire, if you will carry one parcel and not look. How far do you get?
  - A blade that should have killed you has bent. Your attacker starts to pray. What do you ask them?
  - text: Something is tapping inside the wall, in a code that you invented when you were small. What does it say?
    tags: [confinement]
  - text: You come to yourself on a cliff top, hauling up a stranger who is cursing you by name. Do you keep pulling?
    tags: [self-harm]
  - Your belongings are being auctioned, and a veiled bidder will pay anything for one trifle. Which?
  - "An official arrives to correct an error: you were never supposed to be born. What do you offer?"
  - You have until the candle burns down to leave for ever. Whom do you go to see?
  - text: A child hands you a drawing of this very moment, with one more figure in it. Do you turn round?
    tags: [child-harm]
  - The one you came to rob is waiting up, with the loot already wrapped. What do they ask in return?
  - You find a shrine to yourself in a back room, and the offerings are fresh. Who walks in?
  - Everyone is fleeing past you, and the person you love is walking calmly the other way. What do you do?
  - text: You are locked in with a prisoner who claims to have been waiting years for you. What do they know?
    tags: [confinement]
  - text: A surgeon shows you what was taken out of you. It is engraved. What does it say?
    tags: [body-horror, gore]
  - The most powerful person here sends for you, clears the room, and asks for mercy. What is your price?
  - text: Your reflection is bleeding and you are not. It points behind you. What is there?
    tags: [gore]
  - A door you pass every day stands open for the first time, and your coat is on the hook. Do you go in?
  - You are handed a weapon and thanked for volunteering. The gate is rising. What is on the other side?
  - For one breath you see another sky, and someone under it sees you. What did you drop?
  - The worst day of your life has begun again, word for word, and only you know it. What do you change first?
  - You have been paid, handsomely, for a job that you do not remember. The client has one complaint. What is it?
  - Your home has been sealed with wax, and the neighbours will not meet your eye. What did you leave inside?
  - Someone you buried has saved you a seat, and has ordered for you both. What do you need to know?
