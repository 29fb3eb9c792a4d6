title: Sparks
subtitle: Choose a backdrop and a phenomenon together. Then bend them to fit each other.
for: The table
order: 30
pages: 1
blocks:
  - title: "The backdrop: where and when?"
    side_by_side:
      - table: backdrops
        title: ""
        brief: true
      - list:
          - Or a period that one of you knows well.
          - Or a famous event that went the other way.
          - Or a pulp jungle, or a fairy-tale kingdom.
          - Or your own town, last winter.
    widths: [4, 3]
  - table: phenomena
    title: "The phenomenon: what is changing people?"
    note: Choose, or roll a die; on a 6, invent one. It must make monsters, and become the story's great
      danger.
    brief: true
  - text: Our own sheet [*More sparks*](more-sparks), which is not in the kit, has over twenty more of each.
  - title: Our story
    style: box
    group:
      - fields: ["Where and when?"]
        name: backdrop
      - side_by_side:
          - write_in: Where do powers come from?
            name: source
            lines: fill
          - write_in: How does it spread? To whom?
            name: spread
            lines: fill
          - write_in: What do they all become?
            name: become
            lines: fill
