title: An example of play
subtitle: A ferry town in winter. Something in the harbour water has begun to change people.
for: The table
order: 120
pages: 1
blocks:
  - title: Prologue
    stretch: true
    dialogue:
      - Monster: Who are we following tonight? Give me a name and a life.
      - Hero: Ines. I work the ropes on the night ferry, and I look after my little brother, Rui.
      - Monster: Three in the morning, the car deck, you and the mate. Why have you not told him
          that one passenger never came ashore?
      - Hero: Because I let her ride without a ticket. I want to find her before he does.
      - Ines has no powers yet, so she rolls one die, and gets [die 6]. She marks superpower for
        the 6, and progress for the success.
      - Human: "**Yes, and…** you find her clinging to the ramp, and the mate thinks you a marvel.
          But you were under that water for nine minutes. Your first power: you need no air."
  - title: Mystery
    stretch: true
    dialogue:
      - Human: A dozen people have come out of the harbour different. The priest knows, and is
          keeping a list.
      - Monster: Ines, what do you have to do?
      - Hero: Rui swims there every day. I have to get him somewhere that it can never reach him.
  - title: Later, in the Cold
    stretch: true
    dialogue:
      - Monster: Dusk, at the cordon on the quay. What is Rui hidden in, and why will he not keep
          quiet?
      - Hero: A fish crate, and he has started to cough. I want to tow him out under the boom.
      - "She takes one die, two for her power level, and one for circling an insanity box:
        [die 6] [die 4] [die 2] [die 1]. She marks superpower and insanity. The threat is
        <<game.phases.cold.removes>>, and takes the 6. The 4 decides."
      - Enemy: "**Yes, if…** the guards are looking the other way. They would be, if you told them
          where your passenger is hiding."
      - Hero: She trusted me. All right. I leave them a note.
      - The price is paid, so Ines marks progress. The Enemy logs the betrayal for later.
      - Enemy: You rolled a 1, too. Under the boom you see the whole town on the sea bed, with the
          lamps lit. Your own door is open, and the table is laid for one.
      - Monster: Cut. Next morning, the mainland. Who is waiting on the beach?
  - title: What to notice
    style: callout
    list:
      - The Hero says what she wants, but never what comes of it.
      - A 6 or a 1 marks its track even when another die decides.
      - One roll ends the scene, and the next begins with a question.
