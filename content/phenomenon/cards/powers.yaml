title: Superpowers
label: Superpower
order: 2
table: powers
additions: false
note: Using any power? Add your power level in dice, once.
blanks: 2
back: {text: Superpower}
