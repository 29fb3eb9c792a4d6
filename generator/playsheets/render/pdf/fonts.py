"""Font files made ready for PDFs."""

from pathlib import Path

import uharfbuzz as hb

from playsheets.render.documents import FontFace


def static_font(face: FontFace) -> bytes:
    """The face's file, with a variable font fixed at the face's weight.

    WeasyPrint would otherwise fix it again for every document, slowly, and stamp it with the time.
    """
    content = face.path.read_bytes()
    source = hb.Face(content)
    if not source.has_var_data:
        return content
    plan = hb.SubsetInput()
    plan.keep_everything()
    plan.pin_all_axes_to_default(source)
    plan.pin_axis_location(source, "wght", face.weight)
    return bytes(hb.subset(source, plan).blob.data)


def subset_font(path: Path, code_points: set[int]) -> bytes:
    """A font cut down to these characters, without hints or ligatures."""
    plan = hb.SubsetInput()
    plan.unicode_set.update(code_points)
    plan.layout_feature_tag_set.clear()
    plan.flags = hb.SubsetFlags.NO_HINTING
    return bytes(hb.subset(hb.Face(path.read_bytes()), plan).blob.data)
