title: Snags
die: 2d6
rows:
  2-3:
    text: The owl is awake, and would like a word.
    tags: [hunters]
  4-5: A toad wants a form signed at <<places>>.
  6: The puddle has become a sea.
  7: <<1d4+1>> lost ducklings decide that you are their mother.
  8: A snail has eaten half of the address.
  9-10: They have moved. Try <<places>>.
  11-12:
    text: The cat is asleep on the doormat. Probably asleep.
    tags: [hunters]
