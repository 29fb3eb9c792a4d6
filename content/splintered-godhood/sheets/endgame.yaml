title: Death and the endgame
subtitle: Not everyone gets to win
for: The GM
accent: antigod
secret: true
order: 114
pages: 1
blocks:
  - title: When Flesh falls below zero
    style: callout
    text: >-
      <<game.point_buy.resets.death.text>> It costs them
      **<<game.point_buy.resets.death.cost>> Power**. Give no warning of this. Shards come back in
      the same way.
  - title: The last round
    size: large
    stretch: true
    steps:
      - >-
        **Announce it,** and take a break. Every world that began with a Shard is doomed. Let the
        skies show it.
      - >-
        **Present the bill.** Bring back those whom they wronged on the way up. Some of these
        characters are the villains, and should find that out.
      - >-
        **Set them against each other.** Keeping even one Shard from the appointed world stops the
        Antigod, and will probably cost a life or a universe. Now death can be final, for
        characters and for worlds.
      - >-
        **Give each a last choice** between Power and what made them human: their own life or a
        friend’s, one beloved or a billion strangers. Offer someone a throne over the ashes.
      - >-
        **One last roll each,** against dreadful odds. Then tell the ending together. It should
        satisfy; it need not explain.
  - side_by_side:
      - title: If it unites
        style: box
        text: >-
          Every Trait of the <<game.rivals.united.name>> is the largest of
          **<<game.rivals.united.at_least>>**, any player’s **highest Trait**, and any player’s
          **Pool**. <<game.rivals.united.text>>
      - title: If it does not
        style: box
        text: >-
          Whoever stands in a living world survives, as an exile or as its new god. Ask each of them
          what became of their Desire, and ask the dead what their deaths bought.
  - title: Our rulings for the GM
    note: These fill gaps in the book, and are not the author’s.
    stretch: true
    steps:
      - >-
        **Back from the dead.** However far below zero Flesh has fallen,
        <<game.point_buy.resets.death.cost>> Power returns it to zero. Other Traits are bought back
        point by point. A fallen character is still paid each round, so an empty Pool only means a
        wait.
      - "**With four players,** any one of the four worlds may be where the Antigod must unite."
      - "**The United Antigod** matches a player’s best single Trait, not the sum of their Traits."
      - "**An Anti-Shard drains once a round.** A player who is secretly a Shard has ordinary scores."
      - >-
        **Shards spend just what the round pays,** though the book’s example once goes a point over.
        Having no Pool, they cross between worlds without paying, and mend damage out of their growth.
