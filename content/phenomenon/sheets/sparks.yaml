title: Sparks
subtitle: Short of time or ideas? Pick a backdrop and a phenomenon, and bend them to fit.
for: The table
order: 30
pages: 1
blocks:
  - table: phenomena
    title: Ready-made phenomena
  - side_by_side:
      - table: backdrops
        title: Backdrops
        brief: true
      - title: Or try
        list:
          - A period that one of you knows well.
          - A famous event that went the other way.
          - A pulp jungle, or a fairy-tale kingdom.
          - The town where you are sitting, last winter.
    widths: [3, 2]
  - heading: Make your own
  - write_in: Where do the powers come from?
    lines: fill
  - write_in: How does it spread, and to whom?
    lines: fill
  - write_in: What do they all become?
    lines: fill
