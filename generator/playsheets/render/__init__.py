"""Turns a game into HTML, and HTML into PDF."""
