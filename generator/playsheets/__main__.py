"""Lets `python -m playsheets` stand in for the command."""

from playsheets.cli import main

if __name__ == "__main__":
    main()
