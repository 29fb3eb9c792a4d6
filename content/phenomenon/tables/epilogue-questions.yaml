title: Epilogue questions
text: Loose ends to tie, however the story ended. Nobody rolls.
source: Ours, not the book’s.
print: false
rows:
  - Who tells your story, and what do they leave out?
  - What stands now on the spot where it began?
  - Who still waits for you as you used to be?
  - What did you leave behind, and who finds it?
  - What do children play, when they play at being you?
  - Who got what they wanted because of you?
  - Which of your promises does someone else keep?
  - What does your worst enemy say about you, in private?
  - Who pays the last of your debts?
  - What is the first ordinary thing that people do again?
  - Which small kindness of yours turns out to have mattered most?
  - Where are you said to have been seen?
  - What does the official record get wrong?
  - Who has not forgiven you, and are they right?
  - What would the person you were in the first scene make of it all?
  - Who, far away, is just noticing the first sign?
  - What is done each year on the day it ended?
  - Which room has been kept exactly as it was?
  - What was the last thing you said that anyone understood?
  - Who takes your name, and why?
