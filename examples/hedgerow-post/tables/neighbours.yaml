title: Who answers the door
secret: true
rows:
  - {name: Mrs Prickett, text: A hedgehog who curls up at every knock.}
  - {name: Old Velvet, text: A mole who will not sign what he cannot read.}
  - {name: The Shrew sisters, text: Each swears that it is addressed to her.}
  - {name: Colonel Stag, text: A beetle who wants tonight’s password.}
  - {name: Dozy Hazel, text: A dormouse who nods off halfway through her name.}
  - {name: Mr Slink, text: A weasel who would love you to step inside.}
