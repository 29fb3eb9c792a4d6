# A recipe draws on your tables to make a scenario. Try `playsheets packet GAME_ID`.

title: A journey
steps:
  - name: destination
    label: Where the road ends
    draw: places
  - name: encounters
    label: On the way
    repeat: 3
    draw: encounters
