title: Our limits
subtitle: Agree how dark the night may get
for: The table
order: 15
pages: 1
blocks:
  - text: >-
      This is horror for adults, and it is only fun while everyone wants to be here. Pass this
      sheet round and tick one box in each row. **The strictest tick wins,** and nobody has to say
      why.
    size: large
  - limits: [Welcome, Off screen, Never]
    lines: fill
  - side_by_side:
      - title: Off screen
        text: It may happen in the story, but the scene cuts away and nobody describes it.
      - title: Never
        text: It is not in any world, Twist or scene. If a table offers it, roll again.
      - title: During play
        text: Anyone may tap this sheet at any time. Stop, rewind or skip ahead, and play on.
    style: box
