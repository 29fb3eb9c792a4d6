title: When you are stuck
label: Suddenly
secret: true
order: 4
size: small
table: stuck-prompts
additions: false
back: {text: Suddenly}
