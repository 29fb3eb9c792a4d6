"""Generic mechanics, each named for what it does and configured by game.yaml."""
