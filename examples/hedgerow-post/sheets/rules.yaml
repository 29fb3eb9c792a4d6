title: The sorting office
subtitle: For a Postmaster, three to five posties and two dice.
for: The middle of the table
order: 2
pages: 1
blocks:
  - side_by_side:
      - title: How to play
        steps:
          - One of you is the **Postmaster**, and plays the hedge.
          - The rest are **posties**. Each rolls a parcel and its address.
          - Take turns. Roll a **snag**, say how you get past it, and roll.
          - Knock, meet whoever answers, and roll to get a signature.
          - Deliver it all before the clock’s <<game.tracks.dawn.boxes>> parts are marked.
      - track: dawn
    widths: [3, 2]
  - side_by_side:
      - table: encounters
      - table: places
    widths: [3, 2]
  - table: parcels
  - grid: [[___, ___, ___, "[ ]"]]
    title: Tonight’s post
    headings: [Parcel, Address, Signed for by, On time]
    repeat: fill
