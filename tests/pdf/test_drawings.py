import base64

import pytest
from weasyprint.images import SVGImage

from pdf_samples import pdfium_picture, sample
from playsheets.pdf.engine import render_pdf
from playsheets.pdf.weasyprint_adapter import drawings
from playsheets.pdf.weasyprint_adapter.resources import forget_resources

SHAPES = {
    "lines": '<path d="M1 1L19 9Q9 19 2 12z" fill="#c33" stroke="#036" stroke-dasharray="2"/>',
    "see-through": '<circle cx="9" cy="9" r="8" fill-opacity="0.4" stroke="red"/>',
    "faded group": '<g opacity="0.5"><circle cx="9" cy="9" r="8"/></g>',
    "gradient": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
    '<rect width="18" height="18" fill="url(#g)"/>',
    "words": '<text y="14" font-size="12">Hi</text>',
}


def document(shape, widths=(20, 20, 35)):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">{SHAPES[shape]}</svg>'
    source = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
    return sample("".join(f'<img alt="" src="{source}" style="width:{w}mm">after' for w in widths))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_repeated_drawing_looks_as_weasyprint_draws_it(shape, monkeypatch):
    forget_resources()
    first, again = (render_pdf(document(shape)).data for _ in range(2))
    monkeypatch.setattr(drawings, "_LONGEST_URL", 0)
    assert first == again
    assert pdfium_picture(first) == pdfium_picture(render_pdf(document(shape)).data)


def test_a_drawing_is_traced_once_for_each_size(monkeypatch):
    forget_resources()
    widths, draw = [], SVGImage.draw

    def counted(image, stream, width, *rest):
        widths.append(width)
        draw(image, stream, width, *rest)

    monkeypatch.setattr(SVGImage, "draw", counted)
    render_pdf(document("lines"))
    render_pdf(document("lines", (35, 20)))
    assert len(widths) == len(set(widths)) == 2
