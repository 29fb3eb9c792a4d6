"""Finds the tables in a grid of cells, wherever the grid came from."""
