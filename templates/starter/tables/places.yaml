# The simplest table is a list: its die is worked out for you.
# Each file in this folder is a table, and the file's name is how you refer to it.

title: Places
rows:
  - a ferry crossing
  - a burnt orchard
  - the last inn
  - a toll bridge
  # This row comes up twice as often as the others.
  - text: a crossroads
    weight: 2
