title: How hard is it?
subtitle: Difficulties, from the everyday to the divine
for: The table
order: 62
pages: 1
blocks:
  - difficulties: all
