title: The rules
subtitle: Rolls are rare. Any roll ends your scene.
for: Everyone
copies: 1 each, GM included
order: 30
pages: 1
blocks:
  - text: >-
      **Roll as many dice as your Trait.** Each [die 6] rolls again and adds, as often as it comes
      up. Then you may buy extra successes, one for each point of Power, even with no dice at all.
    size: large
    style: callout
  - side_by_side:
      - title: "A check: against the world"
        style: box
        stretch: true
        steps:
          - >-
            The GM names a Trait and a **difficulty**. For most tasks it is
            <<game.dice.usual_difficulty>>.
          - Roll your dice. Each one that **reaches the difficulty** is a success.
          - >-
            You pass if your successes come to **half the difficulty, rounded up.** So difficulty 5
            takes three dice of 5 or more.
      - title: "A contest: against someone"
        style: box
        stretch: true
        steps:
          - Both roll the same Trait. Each die that **reaches the other’s score** is a success.
          - More successes wins. The margin is **damage**, to any Traits that the winner picks.
          - >-
            Level? The highest die wins, without damage. Still level? Each takes
            <<game.dice.tie_damage>> damage, and the struggle runs into the next scene.
  - text: >-
      **Damage** lowers your score; you may ask the GM to let it fall on a different Trait. Below
      zero in any Trait, you are out of play for as long as it stays there.
  - side_by_side:
      - title: Changing your Traits
        note: >-
          Power and Trait points trade one for one, both ways. Pay each fee on top, once, however
          much you move.
        fees: true
        stretch: true
      - group:
          - {spends: true, title: Power also buys, stretch: true}
          - {unlocks: true, title: Beyond your own world, stretch: true}
    widths: [6, 5]
  - title: Scenes and rounds
    columns: 2
    list:
      - "**One scene each** makes a round. A roll ends your scene, and you may always demand one."
      - >-
        **Every round pays Power:** <<game.rounds.first_award>> for the first, then
        <<game.rounds.award_step>> more each time.
      - "**From round two** you may call for a scene with any player whom you can reach."
      - "**The GM calls the last round,** most often between the sixth and the eighth."
  - roller: true
