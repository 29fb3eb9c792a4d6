title: Hostile faces
text: People in the Hero’s way, for the Enemy to play.
source: Ours, not the book’s.
print: false
rows:
  - An investigator who is patient, courteous and right about you.
  - A preacher who needs a devil and has picked you.
  - text: A surgeon who is sure that the answer is inside you.
    tags: [torture, body-horror]
  - A creditor who has thought of a way for you to pay.
  - A bereaved parent who blames you, with some reason.
  - A commander who sees you as a weapon left lying about.
  - A neighbour who keeps a diary of your comings and goings.
  - A gang leader who asks nicely the first time.
  - A hunter who takes a keepsake from each of your kind.
  - An admirer who wants you to be worse than you are.
  - A politician who has found that fear fills a square.
  - An old friend who was offered a pardon in exchange for you.
  - text: A showman who already has the cage built.
    tags: [confinement]
  - A changed one, further gone than you, who calls you family.
  - A clerk who can make anyone cease to exist on paper.
  - text: A rich invalid who means to buy what you have.
    tags: [disease]
  - text: A former lover who knows exactly where you would run.
    tags: [abuse]
  - A young zealot with a list and something to prove.
  - A blackmailer whose demands start very small.
  - A celebrated protector who does not care to share the stage.
  - An in-law who always said that there was something wrong with you.
  - A teller of news who will have a monster by tonight, true or not.
  - A judge who is merciful to everyone and makes you the exception.
  - An impostor who does harm in your name.
  - text: A gaoler who sincerely thinks of it as a refuge.
    tags: [confinement]
  - A seller of false cures, for whom you are bad business.
  - A militia captain who used to be nobody, and will not go back.
  - A cult’s recruiter, who has started with your family.
  - An employer who holds your papers and your wages.
  - text: A purist who inspects bloodlines and burns the failures’ homes.
    tags: [bigotry]
  - A strategist who has worked out how many may be sacrificed.
  - A soft-spoken envoy of people who planned all this.
