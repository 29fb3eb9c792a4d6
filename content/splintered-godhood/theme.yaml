fonts:
  text: spectral
  headings: cormorant-garamond
  labels: spectral
colours:
  ink: "#14201d"
  accent: "#0f6a55"
  muted: "#4a5a56"
  line: "#9db0aa"
emblem: emblems/broken-seal.svg
ornament: emblems/fracture.svg
accents:
  flesh: {emblem: emblems/flesh.svg}
  voice: {emblem: emblems/voice.svg}
  will: {emblem: emblems/will.svg}
  awareness: {emblem: emblems/awareness.svg}
  splinter: {emblem: emblems/splinter.svg}
  twist: {emblem: emblems/twist.svg}
  power: {emblem: emblems/power.svg}
  antigod: {emblem: emblems/four-pieces.svg, secret: true}
stylesheet: theme.css
