title: Power
kind: chits
cards:
  - {mark: 1, copies: 60}
  - {mark: 5, copies: 10, emblem: emblems/power.svg}
