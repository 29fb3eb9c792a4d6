import pytest
from hypothesis import given
from hypothesis import strategies as st

from playsheets.rules.errors import RuleError
from playsheets.rules.ranges import UNBOUNDED, Span, parse_range


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("4", [(4, 4)]),
        ("08", [(8, 8)]),
        ("4.", [(4, 4)]),
        *((f"1{dash}3", [(1, 3)]) for dash in [*"-‐‑‒–—−", "--", " - ", " to ", "..", "…"]),
        ("１－３", [(1, 3)]),
        ("00", [(100, 100)]),
        ("96-00", [(96, 100)]),
        ("00-09", [(0, 9)]),
        ("991-000", [(991, 1000)]),
        ("9-0", [(9, 10)]),
        ("-2", [(-2, -2)]),
        ("−3–−1", [(-3, -1)]),
        ("-3--1", [(-3, -1)]),
        ("1--3", [(1, 3)]),
        ("-2-0", [(-2, 0)]),
        ("-1 to +1", [(-1, 1)]),
        ("9+", [(9, UNBOUNDED)]),
        ("9 or more", [(9, UNBOUNDED)]),
        ("> 9", [(10, UNBOUNDED)]),
        ("6-", [(-UNBOUNDED, 6)]),
        ("≤ 6", [(-UNBOUNDED, 6)]),
        ("1, 3, 5", [(1, 1), (3, 3), (5, 5)]),
        ("2 or 1", [(1, 2)]),
        ("99,100", [(99, 100)]),
        ("991-1,000", [(991, 1000)]),
    ],
)
def test_reads_rolls_as_people_write_them(text, spans):
    assert list(parse_range(text)) == spans


@pytest.mark.parametrize("text", ["", "-", "Fog", "1.5", "1 2", "6-2", "1-2-3", "9" * 5000])
def test_refuses_what_is_not_a_range(text):
    with pytest.raises(RuleError):
        parse_range(text)


@given(st.integers(-999, 999), st.integers(0, 999))
def test_a_span_reads_back_as_itself(low, width):
    span = Span(low, low + width)
    assert parse_range(str(span)) == (span,)


@given(st.text("0123456789-+–,. <>=≤tor") | st.text())
def test_any_text_gives_ordered_spans_or_a_refusal(text):
    try:
        spans = parse_range(text)
    except RuleError as error:
        assert error.hint
    else:
        ends = [end for span in spans for end in span]
        assert ends == sorted(ends)
