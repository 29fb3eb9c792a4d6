title: An example of play
subtitle: Our own, from the third round of a game for four
for: The GM
accent: antigod
secret: true
order: 180
pages: 1
blocks:
  - text: >-
      **Maren** plays a gravedigger in a Venice where Carnival never ends: Flesh 2, Voice 1 (her
      Weakness), Will 4, Awareness 6 (her Strength), and 3 Power in her Pool. **Tobias** plays a
      cook on an endless train. The GM has hidden the Shard of Voice in Venice, as a cracked bell.
    style: callout
  - title: Seeing across, and meddling
    stretch: true
    dialogue:
      - GM: The bell rings under the water again, in your sister’s voice. The tower stairs go down into the flood, and a man in a heron mask is sitting on the last dry step.
      - Maren: With my Awareness I can see other worlds, can’t I? Has this bell got an echo anywhere else?
      - GM: It has. You see a dining car in the snow, and a cook lifting his head to listen.
      - No roll. She has the score for it, nothing is at stake, and a roll would end the scene.
      - Tobias: I’m paying a Power to meddle. The man in the mask has a ticket for my train in his hatband.
      - GM: I love it. He stands up. “She has been asking for you,” he says, and takes hold of your wrist. He means to walk you down into the water.
  - title: A contest ends the scene
    stretch: true
    dialogue:
      - Maren: I want to throw him off. What is his Flesh?
      - GM: Three, against your two.
      - Maren: Then I pay for apotheosis, and put one more point into Flesh. My shoulders crack and widen. That leaves me one Power.
      - GM: Three dice each, then, and you both need threes.
      - Maren rolls [die 6] [die 2] [die 1]. The six rolls again and adds [die 2], for 8. That is one success. The GM rolls [die 5] [die 3] [die 2], for two.
      - Maren: I spend my last Power on a success. Two each.
      - GM: So the highest die decides, and your eight beats my five. You win, with no damage done. He sits down hard in the water and the mask slips. There is nothing behind it but the sound of the bell. And that is your scene.
  - title: The round pays
    stretch: true
    dialogue:
      - Everyone has now had a turn, so the GM pays each player 3 Power and turns to the ledger. The bell takes its 3 points as Will. It has begun to want things.
      - Maren: We’re between scenes, so raising a Trait has no fee? Two into Will, which makes six. Next round I’m stepping on to that train.
      - GM: Keep the last point for the crossing, then. Will you be bringing the bell?
      - Maren: It’s my sister. Of course I’m bringing the bell.
      - The GM, whose Antigod must unite on the train, says nothing at all.
