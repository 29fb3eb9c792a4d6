title: Superpowers
label: Superpower
order: 2
table: powers
additions: false
blanks: 2
back: {text: Superpower}
