"""The record of what earlier builds put in a site."""

STATE_FOLDER = ".playsheets"
