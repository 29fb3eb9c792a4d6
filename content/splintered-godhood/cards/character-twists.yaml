title: Character Twists
label: Character Twist
order: 2
table: character-twists
additions: false
emblem: emblems/twist.svg
note: Tell them what it means.
back: {text: Character Twist}
