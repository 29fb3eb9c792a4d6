"""What packet.html's links and form may hold, beyond what the command takes."""

import pytest

from packet_samples import game_data, packet
from playsheets.rules.api import perform
from playsheets.rules.errors import RuleError

EDITS = [("reroll", "walkers.3"), ("write", "omen=Ash"), ("pick", "weather=99")]


def answer(*flags, **request):
    flags = [("seed", "x"), ("players", "2"), *flags]
    return perform(game_data("lantern"), "packet", {"flags": flags, **request})


def test_flags_for_the_printer_change_nothing():
    assert answer(("paper", "letter"), ("large-print", "")) == answer()


def test_edits_that_no_longer_fit_are_left_out_with_a_warning():
    wanted = packet("lantern seed=x players=2 write=omen=Ash")
    for reply in (answer(*EDITS, carried_over=True), answer(*EDITS, ("content_hash", "old"))):
        assert (reply["packet"], reply["flags"]) == (wanted.to_json(), wanted.link_flags())
        assert [warning.partition(":")[0] for warning in reply["warnings"]] == [
            "Your change to walkers.3 is left out",
            "Your change to weather is left out",
        ]


def test_a_mistyped_edit_is_still_refused():
    with pytest.raises(RuleError, match="has no slot"):
        answer(*EDITS)
