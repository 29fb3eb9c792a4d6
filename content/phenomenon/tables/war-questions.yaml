title: War questions
text: "For the Monster: things fall apart, and everyone must take a side."
source: Ours, not the book’s.
print: false
rows:
  - What is left of your home, and what have you come back for?
  - Why do the monsters let you pass?
  - "There is room for one more: whom do you leave?"
  - What have the defenders asked you to do that they would not do themselves?
  - Whose face do you see on the thing at the barricade?
  - Why is your old enemy kneeling to you?
  - What are you trading for one night’s shelter?
  - How many were inside when you brought it down?
  - What do the refugees sing about you?
  - Why have you been given command, and who will not obey?
  - What is the last human habit that you keep up?
  - Who has come to kill you, with your blessing?
  - What did the monsters offer, and why did you listen to the end?
  - Why is the last refuge so quiet?
  - Which order have you just refused?
  - Whom have you carried all this way, and when did they stop talking?
  - What will the final weapon do to people like you?
  - Why are you holding a wedding, here of all places?
  - What stands between you and your goal, and why must it be someone you love?
  - Which side thinks that you are theirs, and how do they find out?
