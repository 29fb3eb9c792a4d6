title: The rules
subtitle: Rolls are rare. Any roll ends your scene.
for: Each player
copies: 1 for each player
order: 30
pages: 1
blocks:
  - text: >-
      **Roll as many dice as your Trait.** Each [die 6] rolls again and adds, as often as it comes
      up. Then you may buy extra successes, one for each point of Power, even with no dice at all.
    size: large
    style: callout
  - side_by_side:
      - title: "A check: you against the world"
        steps:
          - The GM names a Trait and a **difficulty**. The usual one is <<game.dice.usual_difficulty>>.
          - Roll. Each die that reaches the difficulty is a **success**.
          - >-
            You pass with **half the difficulty, rounded up,** in successes. Difficulty 5 takes
            three dice of 5 or more.
      - title: "A contest: you against someone"
        steps:
          - Both roll. Each die that reaches **the other’s score** is a success.
          - More successes wins. The margin is **damage**, taken off any Traits that the winner picks.
          - >-
            Level? The highest die wins, without damage. Still level? Each takes
            <<game.dice.tie_damage>> damage, and the struggle runs on.
  - text: >-
      **Damage** lowers your score. You may ask the GM to let it fall on a different Trait. Below
      zero in any Trait, you are out of play for as long as it stays there.
  - title: Changing your Traits
    note: >-
      Power and Trait points trade one for one, both ways. Pay each fee on top, just once however
      much you move.
    fees: true
    stretch: true
  - side_by_side:
      - {spends: true, title: Power also buys}
      - {unlocks: true, title: Beyond your own world}
  - title: Scenes and rounds
    text: >-
      <<game.rounds.text>> The first round pays <<game.rounds.first_award>> Power, and each pays
      <<game.rounds.award_step>> more than the last. From the second round, if you can reach
      another player, you may call for a scene together. If you dislike where the story is going,
      you may always demand a roll.
  - roller: true
