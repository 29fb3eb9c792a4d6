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
      score. Like anyone, it can see, speak and step between worlds once its Traits allow.
    style: callout
  - rivals: ledger
  - {write_in: "Who holds each Shard now, and what is its next move?", name: moves, lines: fill}
