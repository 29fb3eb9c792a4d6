import pytest

from playsheets.diagnostics import PlaysheetsError
from playsheets.loading.encodings import decode

TEXT = "title: Café “Größe” – naïve\nrows: [à l’été, Æsir]\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_reads_the_same_text_however_it_was_saved(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding), "f") == TEXT


@pytest.mark.parametrize(
    "content",
    [
        "a: b\ntitle: Погода".encode("cp1251"),
        "a: b\ntitle: 天気と場所".encode("shift_jis"),
        "a: b\ntitle: Mgła".encode("cp1250"),
        "a: b\ntitle: Cafés".encode("mac_roman"),
        "a: b\rtitle: It’s fog".encode("mac_roman"),
        "a: b\rtitle: Café".encode("mac_roman"),
        "a: b\ntitle: Föhn".encode("cp850"),
        "a: é\ntitle: ".encode() + "é".encode("cp1252"),
    ],
)
def test_another_code_page_is_refused_rather_than_garbled(content):
    with pytest.raises(PlaysheetsError, match=r"(?s)f:2:.*UTF-8"):
        decode(content, "f")
