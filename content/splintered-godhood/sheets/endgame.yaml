title: Death and the endgame
subtitle: Not everyone gets to win
for: The GM
secret: true
order: 170
pages: 1
blocks:
  - side_by_side:
      - title: When Flesh falls below zero
        style: box
        text: >-
          <<game.point_buy.resets.death.text>> It costs them
          **<<game.point_buy.resets.death.cost>> Power**, and Shards return in the same way. Give no
          warning of this.
      - title: The dark ritual
        style: box
        text: >-
          <<game.rounds.boosts.ritual.text>> It costs **<<game.rounds.boosts.ritual.cost>> Power**,
          and that round pays them **<<game.rounds.boosts.ritual.times>> times** as much.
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
        **Give each a last choice** between Power and what made them human: their own life or a
        friend’s, one beloved or a billion strangers. Offer someone a throne over the ashes.
      - >-
        **Set them against each other.** The Antigod wins if all four Shards meet in the appointed
        world. Keeping even one away stops it, and will probably cost a life or a universe. You may
        kill characters now, and whole worlds.
      - >-
        **One last roll each,** against dreadful odds. Then tell the ending together. It should
        satisfy; it need not explain.
  - title: If it unites
    style: callout
    text: >-
      Every Trait of the <<game.rivals.united.name>> is the largest of
      **<<game.rivals.united.at_least>>**, any player’s **highest Trait**, and any player’s
      **Pool**. <<game.rivals.united.text>>
  - title: A Shard among them
    text: >-
      Optional. One player is a Shard and does not know it. They win by killing the others and
      joining the remaining three. Let those three call to them, a little more clearly each round.
  - title: Our rulings for the GM
    note: These fill gaps in the book, and are not the author’s.
    steps:
      - >-
        **Back from the dead.** However far below zero Flesh has fallen,
        <<game.point_buy.resets.death.cost>> Power returns it to zero. Other Traits are bought back
        point by point.
      - "**With four players,** any one of the four worlds may be where the Antigod must unite."
      - "**The United Antigod** matches a player’s best single Trait, not the sum of their Traits."
      - "**An Anti-Shard drains once a round.** A player who is secretly a Shard has ordinary scores."
      - "**Shards spend just what the round pays.** The book’s example goes a point over in the fourth."
