title: Before we begin
subtitle: This story gets dark. Agree now on how dark.
for: The table
order: 20
pages: 1
blocks:
  - text: Pass this page round, and tick where you stand on each row. **The strictest tick
      holds,** and nobody has to give a reason. *Off screen* means that it may happen, but the
      scene cuts away. *Never* means that it is not in this story at all.
  - limits: [Fine, Off screen, Never]
    size: large
    lines: fill
  - title: During play
    style: callout
    text: Anyone may say **“cut”**, at any moment. Stop, take back or skip whatever it was, and
      carry on from somewhere else. You may change a tick whenever you like.
