title: Behind the counter
for: The Postmaster
secret: true
pages: 1
blocks:
  - table: secrets
    note: Roll one before play, and drop a hint at each door.
  - title: When a postie goes astray
    size: large
    list:
      - Damage the parcel, but never the postie.
      - Have a neighbour come out to help, and make things worse.
      - Let someone overhear what was meant to be private.
  - grid: [[___, ___, ___]]
    title: Who lives in the hedge
    headings: [Name, Address, What they hope is in the post]
    repeat: fill
