"""What to offer someone who named a thing that does not exist."""

from collections.abc import Iterable

_MOST_LISTED = 30
_MOST_COMPARED = 2_000
_LONGEST_COMPARED = 60


def nearest(name: str, known: Iterable[str]) -> str | None:
    # Only mistakes need it, so a plain roll does not wait for the import.
    from difflib import get_close_matches

    folded = {option.casefold()[:_LONGEST_COMPARED]: option for option in known}
    wanted = name.casefold()[:_LONGEST_COMPARED]
    matches = get_close_matches(wanted, list(folded)[:_MOST_COMPARED], n=1)
    return folded[matches[0]] if matches else None


def suggest(name: str, known: Iterable[str], plural: str) -> str:
    """A hint: the nearest match if there is one, then what exists, as in `The tags are: ...`."""
    options = list(known)
    if not options:
        return f"There are no {plural}."
    listed = ", ".join(options[:_MOST_LISTED])
    if len(options) > _MOST_LISTED:
        listed += f" and {len(options) - _MOST_LISTED:,} more"
    match = nearest(name, options)
    return (f'Did you mean "{match}"? ' if match else "") + f"The {plural} are: {listed}."
