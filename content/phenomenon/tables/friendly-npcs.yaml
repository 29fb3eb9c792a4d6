title: Friendly faces
text: People on the Hero’s side, for the Human to play.
source: Ours, not the book’s.
print: false
rows:
  - An older sister who covers for you and keeps count.
  - A neighbour who leaves food at your door and asks nothing.
  - An old flame, now married, who still comes when you call.
  - A healer who keeps your visits out of the records.
  - A child who saw what you can do and thinks it is wonderful.
  - A workmate who jokes hardest when most afraid.
  - A grandmother who says that this has happened before.
  - A guard who owes you a life and hates owing.
  - A priest who doubts everything except you.
  - A smuggler with a hiding place and a soft heart.
  - A father who cannot say it, and mends your things instead.
  - A scholar who wants to help, and also to take notes.
  - A rival who will not let anyone else beat you.
  - An innkeeper who holds your usual seat, whatever people say.
  - A cousin in the government, who can lose one paper, once.
  - A beggar who sees everything and tells only you.
  - A best friend who wishes it had happened to them.
  - A former teacher who still expects better of you.
  - A stranger you once helped, who has never stopped repaying it.
  - A little brother who copies whatever you do.
  - A landlady who lies to officials for the fun of it.
  - text: A drinking companion who is wise for one hour a night.
    tags: [addiction]
  - An apprentice who would follow you anywhere, and should not.
  - A gossip who can turn any story in your favour.
  - A retired fighter who knows what it is to be feared.
  - A sweetheart who has already packed for both of you.
  - An aunt with money, opinions and a locked spare room.
  - A go-between who carries messages and never reads them.
  - A widower who has mistaken you for a reason to live.
  - A childhood friend who can always tell when you are lying.
  - An advocate who has never won a case or dropped one.
  - A mother who sets your place at every meal, in case.
