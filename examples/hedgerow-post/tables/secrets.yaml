title: What is really going on
secret: true
rows:
  - Every parcel is for the same surprise party, and the party is for you.
  - The magpie has opened a rival post, and has swapped two of your labels.
  - The last address is empty. Its owner is stuck at <<places>>.
  - The owl only wants to know why nobody ever writes to her.
  - The hedge is to be cut tomorrow, and the warning is in one of the parcels.
  - A postal inspector is following you, badly disguised as a mushroom.
