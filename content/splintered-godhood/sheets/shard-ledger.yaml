title: Shard ledger
subtitle: Write in their scores as they grow. Empty Traits start at zero.
for: The GM
secret: true
order: 130
pages: 1
booklet: false
blocks:
  - text: >-
      **After each round, every Shard gains that round’s Power and spends it all,** on any Traits.
      Points outside its own Trait mean that it is waking, or has a bearer, who wields its full
      score. Like the characters, Shards reach across worlds once their Traits allow, and call to
      one another. A character who can see across can see them.
    style: callout
  - rivals: ledger
  - {write_in: "Who holds each Shard now, and what is its next move?", name: moves, lines: fill}
