title: Order of play
subtitle: Read this and the players’ rules first. Show it to no one.
for: The GM
secret: true
order: 110
pages: 1
blocks:
  - text: >-
      The players think that they are telling a story together. They are, until the end. An old
      horror, the **Antigod**, lies broken in four **Shards** across their worlds, and it will
      tempt, trick and use them to become whole. Most of those worlds will die. Perhaps one player
      will win.
    size: large
    style: callout
  - side_by_side:
      - title: Before the first scene
        stretch: true
        steps:
          - >-
            **Seat them.** Put your boldest storyteller on your left, in seat 1; never a
            beginner. Agree limits and optional rules.
          - >-
            **First sketches.** Give each <<game.point_buy.points>> Power. Explain the Traits and
            the ladder. They set scores, a low point, Strength, Weakness and Desire.
          - >-
            **Worlds,** from seat 1 up, five minutes each. Ask about daily life until you could run
            a game there. Earlier seats each add a Twist. Recap them all.
          - >-
            **Call a break and fill in the dossier.** Place the Shards, and fix the one world where
            the Antigod can unite. Never change it.
          - >-
            **Characters,** from the last seat down, three minutes each. Give
            <<game.point_buy.more_points>> more Power and ask the five questions. Those who have
            spoken each add a Twist.
          - >-
            **Last changes,** free of fees. Give each player a hint of the Shard in their world.
      - title: Each round
        stretch: true
        steps:
          - >-
            **One scene each,** from seat 1, of five to fifteen minutes a player. Open on trouble,
            and show how Power has changed them.
          - >-
            **End on a roll,** if they could fail and be hurt, or if they demand one. The
            usual difficulty is <<game.dice.usual_difficulty>>; add one if it ought to be hard.
            Anyone may pay to meddle, if you allow it.
          - >-
            **Join scenes** from the second round, if their Traits can reach that far. When someone
            asks, cut, and play the meeting later in the round.
          - >-
            **Pay the round:** <<game.rounds.first_award>> Power each for the first, and
            <<game.rounds.award_step>> more every time.
          - >-
            **Grow each Shard** by as much, in the ledger. Decide what it does next. Take a break
            about once an hour.
          - >-
            **Call the last round** when the story peaks, usually the sixth to the eighth, and turn
            to *Death and the endgame*.
  - title: At the table
    columns: 2
    stretch: true
    list:
      - "**Aim for careless gods:** cruel, mighty and wrapped up in themselves, but never meaning to be evil."
      - "**Tempt them.** The Shard of Will offers their Desires, or more Power, in return for small errands."
      - "**Say yes, and build on it.** Let them do what no other game would allow, and suggest more."
      - "**Make every point felt.** They were nothing an hour ago. Let them enjoy this too much."
      - "**Skip foregone contests.** Twice the other’s score hardly needs a roll, and ends a tied struggle at once."
      - "**Roll a crowd as one foe,** with a single score for how hard they are to beat together."
      - "**Let worlds bleed.** Mix their genres, and repeat a few motifs in all of them."
      - "**Stepping across can be resisted** by the player who lives there: a contest of Will."
  - title: Keep to yourself
    style: box
    text: >-
      The Antigod and its Shards; where it must unite; how the worlds are stacked; the dark ritual;
      that nobody can truly die; and that they will end as rivals. Let them find these out in play.
