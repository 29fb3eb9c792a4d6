"""Finds the tables in lines of text, wherever the lines came from."""
