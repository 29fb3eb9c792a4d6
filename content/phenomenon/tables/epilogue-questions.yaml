title: Epilogue questions
text: Loose ends to tie, however the story ended. Nobody rolls.
source: Ours, not the book’s.
print: false
rows:
  - Who tells your story, and what do they leave out?
  - What stands now on the spot where it began?
  - Who misses the person you used to be?
  - What did you leave behind, and who finds it?
  - What do children play, when they play at being you?
  - Who got what they wanted because of you?
  - Which of your promises is kept at last, and by whom?
  - What does your worst enemy say about you, in private?
  - Which debt is never paid?
  - What is the first ordinary thing that people do again?
  - Which small kindness of yours turns out to have mattered most?
  - What is the wildest rumour about you, and which part is true?
  - What does the official record get wrong?
  - Who has not forgiven you, and are they right?
  - What would the person you were in the first scene make of it all?
  - Who, far away, is just noticing the first sign?
  - What is done each year on the day it ended?
  - Which room has been kept exactly as it was?
  - Which words of yours does someone never forget?
  - Who or what is named after you?
