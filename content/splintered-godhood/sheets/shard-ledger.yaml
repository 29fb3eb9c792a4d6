title: Shard ledger
subtitle: They grow whenever the players do
for: The GM
secret: true
order: 130
pages: 1
booklet: false
blocks:
  - rivals: true
  - {write_in: Who holds each Shard now?, name: bearers, lines: fill}
