title: Before we begin
subtitle: This story gets dark. Agree now on how dark.
for: The table
order: 20
pages: 1
blocks:
  - text: Pass this page round, and tick where you stand on each row. Add any subject that is missing.
      **The strictest tick holds,** and nobody has to give a reason. *Off screen* may happen, but the
      scene looks away. *Never* is not in this story at all.
  - side_by_side:
      - title: At any moment
        style: box
        text: Anyone may say **“pause”.** Stop, take back or skip whatever it was, and carry on from
          somewhere else. You may change a tick whenever you like.
      - title: What the game brings
        style: box
        text: People change, are feared and hunted, and may lose their minds. If that is too close,
          let the insanity track count injuries, and keep the hunts off screen.
  - limits: [Fine, Off screen, Never]
    size: large
    lines: 5
    stretch: true
