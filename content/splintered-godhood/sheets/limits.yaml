title: Our limits
subtitle: Agree how dark the night may get
for: The table
order: 15
pages: 1
blocks:
  - text: >-
      This is horror for adults, and it is only fun while everyone wants to be here. Pass the
      sheet round and tick what you need. **The strictest tick wins,** and nobody has to say why.
    size: large
  - side_by_side:
      - title: Welcome
        text: It may come up in any scene, and be described in full.
      - title: Off screen
        text: It may happen, but the scene cuts away from it.
      - title: Never
        text: It is in no world, Twist or scene. If you roll it, roll again.
  - limits: [Welcome, Off screen, Never]
    lines: 5
    stretch: true
  - text: >-
      **During play, anyone may tap this sheet at any time.** Stop, then rewind or skip ahead. You
      may tighten a limit whenever you like.
    style: callout
    size: large
