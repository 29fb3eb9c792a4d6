import difflib

import pytest

from playsheets.rules.suggestions import nearest

NAMES = [f"{start}-{number}" for start in ("table", "omen", "relic") for number in range(1000)]


@pytest.mark.parametrize("slip", ["tabel-517", "Table_517", "able-517", "table-517.yaml"])
def test_the_nearest_of_thousands_is_found_by_comparing_a_few(slip, monkeypatch):
    compared = []

    def counting(word, candidates, close_matches=difflib.get_close_matches, **options):
        compared.extend(candidates)
        return close_matches(word, candidates, **options)

    monkeypatch.setattr(difflib, "get_close_matches", counting)
    assert nearest(slip, NAMES) == "table-517"
    assert len(compared) <= 80
