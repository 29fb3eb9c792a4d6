title: World Twists
label: World Twist
order: 1
table: world-twists
additions: false
note: What does it mean in this Splinter?
back: {text: World Twist}
