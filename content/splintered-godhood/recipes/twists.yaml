title: Twists
about: A page of Twists, for worlds and for characters.
options:
  count: {label: How many, about: How many Twists of each kind., min: 1, max: 200, default: 10}
  kind:
    label: Kind
    about: Twists for worlds, for characters, or for both.
    choices: [both, worlds, characters]
steps:
  - {name: worlds, repeat: count, draw: world-twists, unless: {kind: characters}}
  - {name: characters, repeat: count, draw: character-twists, unless: {kind: worlds}}
pages:
  - subtitle: Take them as poetry. The player who gives a Twist says what it means.
    notes: Twists of your own
    sections:
      - {title: For worlds, show: [worlds], style: checklist}
      - {title: For characters, show: [characters], style: checklist}
