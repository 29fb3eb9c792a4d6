title: Rulings and credits
subtitle: Where the book is silent, these sheets follow a ruling. The rulings are ours.
for: The table
order: 130
pages: 1
blocks:
  - title: Our rulings
    size: large
    steps:
      - "**A roll uses the threat and power level from before it.** Its own 6s change them only for
        the next roll."
      - "**When the threat takes every die,** the action fails, and the Monster tells how."
      - "**When one roll fills several tracks,** Monster beats Insane, and either beats reaching the
        goal. Marks that do not fit on a track are lost."
      - "**Several 6s** give every power and every introduction that they pass. **Several 1s** mark
        a box each, but bring one vision."
      - "**Successes in the Prologue count** as progress. Nobody rolls in the Epilogue."
      - "**With several Heroes,** phase and threat are those of the slowest whose story has not
        ended. Each keeps their own power level, and each introduction is given once."
  - title: Credits
    credits: true
  - write_in: Our own house rules
    lines: fill
