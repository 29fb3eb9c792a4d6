title: Addresses
rows:
  - the old boot
  - the third molehill
  - the church gutter
  - the scarecrow’s pocket
  - the lily pad at the deep end
  - the flat above the beehive
