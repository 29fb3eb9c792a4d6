title: Behind the counter
subtitle: Be on the posties’ side, and make their night difficult.
for: The Postmaster
secret: true
pages: 1
blocks:
  - table: secrets
    note: Roll one before play, and drop a hint at each door.
  - table: neighbours
    note: Nobody signs for a parcel without a little persuading.
  - title: When a postie goes astray
    style: callout
    list:
      - Damage the parcel, but never the postie.
      - Have a neighbour come out to help, and make things worse.
      - Let someone overhear what was meant to be private.
  - grid: [[___, ___, ___]]
    title: Who lives in the hedge
    headings: [Name, Address, What they hope is in the post]
    repeat: fill
