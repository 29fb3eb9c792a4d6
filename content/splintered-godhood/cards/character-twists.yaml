title: Character Twists
label: Character Twist
order: 2
table: character-twists
additions: false
emblem: emblems/flesh.svg
note: What does it mean for you?
back: {text: Character Twist}
