"""Plans, makes and writes what goes in the output folder."""
