title: World Twists
label: World Twist
order: 1
table: world-twists
additions: false
emblem: emblems/splinter.svg
note: Say what it means in their world.
back: {text: World Twist}
