"""Printable play sheets, scenario packets and a dice roller for tabletop games."""
