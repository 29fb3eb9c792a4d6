title: Desires
text: "One sentence: what would you bend the universe to get?"
source: Ours, not the book’s.
rows:
  - To be begged for forgiveness, and to take your time.
  - To have one particular afternoon back.
  - To never be afraid of anyone again.
  - To be loved by someone who knows everything about you.
  - To find out who is in charge, and make them explain.
  - To see your name outlast the language it is written in.
  - To bring one person back, whatever they come back as.
  - To be left entirely alone.
  - To own the place that threw you out.
  - To make one perfect thing and watch it ruin people.
  - To keep your family safe, whether they like it or not.
  - To be somebody else, completely.
  - To know what they say when you leave the room.
  - To be owed by everyone.
  - To undo a single sentence that you spoke.
  - To feel anything as strongly as you once did.
  - To be proved right in front of them all.
  - To go home, to a place that no longer exists.
  - To put an end to hunger, starting with your own.
  - To shine so brightly that it hurts to look away.
  - To meet an equal.
  - To see every liar marked for what they are.
  - To be needed so badly that nobody could ever leave.
  - To sleep one night without the dream.
  - To finish the work that killed your teacher.
  - To be obeyed the first time.
  - To see what lies past the edge of every map.
  - To take your brother’s place in your mother’s heart.
  - To make the world hold still and stay as it is.
  - To deserve what you were given.
  - To hear the truth about the night you were born.
  - To burn every record that you ever existed.
