fonts:
  text: fira-sans
  headings: anton
  labels: fira-sans
colours:
  ink: "#111111"
  accent: "#c8102e"
  muted: "#4d4d4d"
  line: "#9a9a9a"
capitals: true
emblem: emblems/burst.svg
ornament: emblems/slash.svg
accents:
  hero: {colour: "#0b57a4", emblem: emblems/hero.svg}
  enemy: {colour: "#c8102e", emblem: emblems/enemy.svg}
  monster: {colour: "#64269a", emblem: emblems/monster.svg}
  human: {colour: "#9c5400", emblem: emblems/human.svg}
  prologue: {emblem: emblems/prologue.svg}
  mystery: {emblem: emblems/mystery.svg}
  cold: {emblem: emblems/cold.svg}
  war: {emblem: emblems/war.svg}
  epilogue: {emblem: emblems/epilogue.svg}
stylesheet: theme.css
