title: Parcels
table: parcels
blanks: 2
note: Handle with care
back: {text: <<game.title>>}
