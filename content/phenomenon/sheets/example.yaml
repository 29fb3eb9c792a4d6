title: An example of play
subtitle: A ferry town in winter. Something in the harbour water has begun to change people.
for: The table
order: 120
pages: 1
blocks:
  - widths: [7, 3]
    side_by_side:
      - title: The Prologue
        style: box
        stretch: true
        dialogue:
          - Monster: Give us a name. Who are you?
          - Hero: Ines. I work the night ferry, and look after my father, Rui.
          - Monster: Three in the morning, the car deck, you and the mate. Why have you not told him
              that one passenger never came ashore?
          - Hero: I let her ride without a ticket. I want to find her first.
          - She has no powers yet, and rolls [die 6].
          - Human: "**Yes, and…** you pull her from under the ramp, and she will never forget it. But
              you were down there for nine minutes. Your first power: you need no air."
      - title: A first roll
        style: box
        text: |
          The Hero says what she wants, never what comes of it.

          The 6 is a success, so she marks **progress.** It also marks her first **superpower** box,
          and that ends the Prologue.
  - widths: [7, 3]
    side_by_side:
      - title: The Mystery begins
        style: box
        stretch: true
        dialogue:
          - Human: A dozen people have come out of the harbour different. The priest knows, and is
              keeping a list.
          - Monster: Ines, what do you have to do?
          - Hero: Steal a boat.
          - Monster: What for?
          - Hero: Rui swims there every day. I have to get him somewhere that it can never reach him.
      - title: A goal
        style: box
        text: |
          The Human introduces the phase, and the Monster asks for the **goal.**

          A boat is only a means, so the Monster asks again.
  - widths: [7, 3]
    side_by_side:
      - title: Much later…
        style: box
        stretch: true
        dialogue:
          - Monster: Dusk, at the cordon on the quay. What is Rui hidden in, and why will he not keep
              quiet?
          - Hero: A fish crate, and he has started to cough. I want to tow him out past the boom, from
              under the water.
          - With power and insanity, she rolls [die 6] [die 4] [die 2] [die 1].
          - Enemy: "**Yes, if…** the guards are looking the other way. They would be, if you told them
              where your passenger is hiding."
          - Hero: She trusted me. All right. I leave them a note.
          - Enemy: Then you are through. And down there you see the whole town on the sea bed, with the
              lamps lit. Your own door is open, and the table is laid for one.
          - Monster: Cut. Next morning, the mainland, the two of you. Who is waiting on the beach?
      - title: A price
        style: box
        text: |
          Her power level and a circled insanity box add dice. The 6 marks **superpower,** and
          the 1 marks **insanity.**

          By now the **threat** takes one die, the 6. So the 4 decides.

          She pays, and marks **progress.** The Enemy logs the betrayal, then tells a **vision** for
          the 1.
