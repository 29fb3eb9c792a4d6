"""Runs a recipe: draws a packet, edits it, and sets it out as pages."""
