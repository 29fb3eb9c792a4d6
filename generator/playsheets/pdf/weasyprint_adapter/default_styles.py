"""WeasyPrint's built-in stylesheet, less the rules that a document cannot use."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import tinycss2
from weasyprint.html import UA_FORM_STYLESHEET

from playsheets.documents.document import Document
from playsheets.pdf.weasyprint_adapter.rule_library import Names, RuleLibrary, split_rules

# Each of these makes a style for every element of a document.
_FOR_NOTES = re.compile(r"::(foot)?note-")


def default_stylesheets(document: Document, names: Names) -> list[Any]:
    css = "".join(document.stylesheets).lower()
    has_notes, makes_list_items = "footnote" in css or "note(" in css, "list-item" in css
    return [_library(has_notes, makes_list_items).stylesheet(names)[0], UA_FORM_STYLESHEET]


@cache
def _library(has_notes: bool, makes_list_items: bool) -> RuleLibrary:
    text = (files("weasyprint.css") / "html5_ua.css").read_text(encoding="utf-8")
    if not makes_list_items:
        # Or it makes a style for every element too.
        text = text.replace("\n::marker", "\nli::marker")
    # The counter styles come last, and WeasyPrint has them already.
    rules = split_rules(text.partition("@counter-style")[0])
    return RuleLibrary(
        rule
        for rule in rules
        if has_notes or not _FOR_NOTES.search(tinycss2.serialize(rule.prelude))
    )
