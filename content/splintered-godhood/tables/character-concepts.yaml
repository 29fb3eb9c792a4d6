title: Character ideas
text: Someone to be, in any world.
source: Ours, not the book’s.
die: d66
rows:
  - text: A healer who has begun choosing which patients deserve it.
    tags: [disease]
  - A forger whose copies are better loved than the originals.
  - A soldier still guarding a post that everyone else has forgotten.
  - A servant who knows where every key in the house is kept.
  - A preacher who lost the faith and kept the congregation.
  - An heir to a great name and its greater debts.
  - A conjuror with one trick that is not a trick.
  - An interpreter who has been improving what both sides say.
  - A gravedigger who writes down what the mourners whisper.
  - A thief who takes only things that will not be missed for years.
  - A cook to the powerful, never once looked in the face.
  - A mapmaker disgraced for drawing a place that was really there.
  - A champion who has been paid to lose once too often.
  - An informer with nobody left to inform on.
  - A singer known everywhere for one hated song.
  - A debt collector with a soft voice and a perfect memory.
  - A scholar of a subject that has just been abolished.
  - A messenger who read the message.
  - A judge’s clerk who has quietly been deciding the cases.
  - A smuggler of people, who counts them again every night.
  - A fortune-teller, a proud fraud, who has started being right.
  - A mender of machines who prefers them to their owners.
  - A stand-in for somebody important, who has not been seen lately.
  - A hunter hired to kill something that nobody will describe.
  - A night watcher who has been letting one visitor through.
  - An apprentice who surpassed the master and dares not show it.
  - text: A gambler living on the last of a dead friend’s stake.
    tags: [addiction]
  - A rebel whose side won and turned out the same.
  - A matchmaker who has never been wrong or in love.
  - text: An executioner’s assistant, good with the families.
    tags: [torture]
  - A pilgrim who reached the shrine and kept walking.
  - text: A keeper of animals that belong to someone crueller.
    tags: [animal-harm]
  - A ferry pilot who has started bringing back more people than went over.
  - A bodyguard who stepped the wrong way, once.
  - A ghostwriter of other people’s last words.
  - A locksmith who keeps a copy of everything.
