title: Sample worlds
text: Splinters to show how far you may go.
source: Retold from Splintered Godhood, by Clinton J. Boomer.
rows:
  - name: The Wrong Victory
    text: Ten years ago the Nazis, or the Confederacy, won their war, with help from the stars or from the grave.
    tags: [bigotry]
  - name: The Last Ship
    text: A frozen generation ship bears the final 150 of humankind towards an untouched planet, and whatever is waiting there.
  - name: The Lake Town
    text: "A backwoods town by still water, on a night like this one. The cults are arriving, and the omens agree: a forgotten god is due."
  - name: The Ash Waste
    text: A desert with no name. In your great-grandparents’ day a starving dragon woke, and the empires’ pyramids of coloured glass ran like wax.
  - name: Plain Today
    text: "Here and now: potholes, drive-through dinners, burnt coffee, overdue bills, and everyone chasing money or something to take the edge off."
    tags: [addiction]
