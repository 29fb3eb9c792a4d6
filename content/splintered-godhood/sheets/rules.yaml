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
          - The GM names a Trait and a **difficulty**, usually <<game.dice.usual_difficulty>>.
          - Each die that reaches the difficulty is a **success**.
          - You need **half the difficulty, rounded up,** in successes.
      - title: "A contest: you against someone"
        steps:
          - Both roll. Each die that reaches **the other’s score** is a success.
          - More successes wins. The margin is **damage**, taken off any Traits that the winner picks.
          - >-
            Level? The highest die wins, without damage. Still level? Each takes
            <<game.dice.tie_damage>> damage, and the struggle runs on.
  - text: >-
      Below zero in a Trait, you are out of play until it is back at zero. When you lose, you may
      ask the GM to let you take the harm in a different Trait.
  - title: Changing your Traits
    note: >-
      Power and Trait points trade one for one. Pay these fees on top, once however many points
      you move.
    fees: true
  - side_by_side:
      - title: Power also buys
        grid:
          - ["**<<game.point_buy.spends.meddle.name>>.** <<game.point_buy.spends.meddle.text>>", <<game.point_buy.spends.meddle.cost>>]
          - ["**<<game.point_buy.spends.gift.name>>.** <<game.point_buy.spends.gift.text>>", <<game.point_buy.spends.gift.cost>>]
          - ["**<<game.point_buy.spends.reorder.name>>.** <<game.point_buy.spends.reorder.text>>", <<game.point_buy.spends.reorder.cost>>]
        headings: [At any time, Cost]
        widths: [6, 1]
      - title: Beyond your own world
        list:
          - "**Awareness <<game.point_buy.unlocks.see.score>>+.** <<game.point_buy.unlocks.see.text>>"
          - "**Voice <<game.point_buy.unlocks.speak.score>>+.** <<game.point_buy.unlocks.speak.text>>"
          - >-
            **Will <<game.point_buy.unlocks.step.score>>+.** <<game.point_buy.unlocks.step.text>>
            It costs <<game.point_buy.unlocks.step.cost>> Power.
  - title: Scenes and rounds
    text: >-
      <<game.rounds.text>> The first round pays <<game.rounds.first_award>> Power, and each pays
      <<game.rounds.award_step>> more than the last. From the second round, if you can reach
      another player, you may call for a scene together. If you dislike where the story is going,
      you may always demand a roll.
  - roller: true
