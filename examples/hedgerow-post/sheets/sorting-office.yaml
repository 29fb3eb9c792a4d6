title: The sorting office
for: The middle of the table
order: 2
pages: 1
blocks:
  - side_by_side:
      - title: How to play
        steps:
          - One of you is the **Postmaster**, who plays the hedge and all who live in it.
          - Everyone else is a **postie**. Deal each a parcel, and roll its address.
          - For each parcel, roll a snag. A postie says how they get past it, and rolls.
          - Ask another postie what happens at the door, and roll if it might go wrong.
          - Deliver everything before all <<game.tracks.dawn.boxes>> parts of the clock are marked.
      - {track: dawn, size: large}
    widths: [3, 2]
  - side_by_side:
      - table: encounters
      - table: places
    widths: [3, 2]
  - table: parcels
    columns: 2
  - grid: [[___, ___, ___, "[ ]"]]
    title: Tonight’s post
    headings: [Parcel, Address, Signed for by, On time]
    repeat: fill
