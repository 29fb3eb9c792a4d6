"""A packet's PDFs, as the documents to lay out and join."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from playsheets.content.game import LoadedGame
from playsheets.documents.document import PrintOptions, Section, Volume
from playsheets.documents.packets.body import packet_body, packet_css
from playsheets.documents.packets.pages import Origin
from playsheets.documents.packets.seat_codes import side_of
from playsheets.documents.shares import shares_of_pages
from playsheets.documents.sheets import can_be_shared, page_document, sheet_form
from playsheets.documents.templating import static_text
from playsheets.rules.recipes.view import PageView, View
from playsheets.rules.shortening import shortened

# A sheet has only so many lines. The packet's own pages give the words in full.
_LONGEST_FIELD = 400
# Longer links make squares under 0.35 mm, which a phone reads badly.
_LONGEST_SMALL_CODE = 150
_LARGE_CODE = ".packet-page .masthead-code{width:27mm;height:27mm}"
_NO_PAGE_NUMBERS = "@page{@bottom-right{content:string(footer)}}"
_FRESH_LEAVES = ".packet-page + .packet-page:not(.continues){break-before:right}"


def packet_volumes(
    game: LoadedGame, view: View, origin: Origin, options: PrintOptions, *, in_shares: bool = False
) -> dict[str, Volume]:
    """Each PDF by its file's name. In shares, it takes more work and less waiting."""

    def sections(name: str, pages: Sequence[PageView], origin: Origin | None) -> list[Section]:
        secret = name == "gm"
        made = packet_sections(
            game, view.title, pages, origin, options, secret=secret, in_shares=in_shares
        )
        return list(made)

    if view.gm_pages:
        files = [("gm", view.gm_pages, origin), ("players", view.open_pages, None)]
    else:
        files = [("packet", view.open_pages, origin)]
    title = f"{view.title} – {game.title}"
    return {
        f"{name}{options.suffix}.pdf": Volume(title, tuple(made), options.sides)
        for name, pages, shown_origin in files
        if (made := sections(name, pages, shown_origin))
    }


def packet_sections(
    game: LoadedGame,
    title: str,
    pages: Sequence[PageView],
    origin: Origin | None,
    options: PrintOptions,
    *,
    secret: bool,
    in_shares: bool = False,
) -> Iterator[Section]:
    """Neighbouring pages of the packet's own are one section, and each filled-in sheet is one."""
    apart = options.duplex and not secret
    css = _stylesheet(origin, options) + _FRESH_LEAVES * apart

    def leaves(page: PageView) -> int | None:
        """The GM's pages may share leaves, except those that a player may be given."""
        return id(page) if options.duplex and secret and page.handout else None

    before = None
    for (sheet, own_leaves), neighbours in groupby(pages, lambda page: (page.sheet, leaves(page))):
        run = list(neighbours)
        changes_hands, before = own_leaves != before, own_leaves
        if not sheet:
            is_first = run[0] is pages[0]
            body = packet_body(
                game,
                run,
                origin,
                options,
                secret=secret,
                is_first=is_first,
                indexed=pages if secret else (),
            )
            own = page_document(game, title, body, options, name="the packet", stylesheets=(css,))
            # Otherwise a page may take two, or be followed by a blank one.
            is_regular = not (options.large_print or apart) and can_be_shared(game, own, options)
            own = replace(
                own,
                lenient_glyphs=True,
                tighter_stylesheet="" if options.large_print else packet_css("tighter.css"),
                shares=shares_of_pages(len(run)) if in_shares and is_regular else (),
            )
            yield Section(own, changes_hands or (apart and not run[0].continues), is_reusable=False)
        # A saved packet may name a sheet that the game has since lost, or made secret.
        elif sheet in game.sheets and (secret or not game.sheets[sheet].secret):
            for page in run:
                values = {name: shortened(text, _LONGEST_FIELD) for name, text in page.fill.items()}
                # A second code, to an empty game, would be scanned by mistake.
                has_code = any(each.link and each.seat == page.seat for each in pages)
                form, fields = sheet_form(
                    game,
                    sheet,
                    replace(options, base_url=None) if has_code else options,
                    with_secrets=secret,
                    values=values,
                    character=page.character,
                    link=page.link,
                )
                if page.link:
                    form = replace(form, stylesheets=(*form.stylesheets, _sheet_code(page.link)))
                filled = {name: value for name, value in fields.items() if value}
                fresh_leaf = (changes_hands and page is run[0]) or (apart and not page.continues)
                yield Section(replace(form, max_pages=None), fresh_leaf, values=filled)


def _sheet_code(link: str) -> str:
    side = side_of(link)
    return (
        f".masthead .masthead-code{{width:{side}mm;height:{side}mm;margin:0 0 2mm 3mm}}"
        # A title that was moved into a region has no room for both the code and its emblem.
        ".block-header .masthead-emblem{display:none}"
        ".block-header .masthead .masthead-words{margin:0}"
    )


def _stylesheet(origin: Origin | None, options: PrintOptions) -> str:
    css = static_text("packet/pages.css") + packet_css("print.css")
    if options.large_print:
        css += packet_css("large-print.css")
    if origin is None:
        return css + _NO_PAGE_NUMBERS
    return css + _LARGE_CODE * (len(origin.link or "") > _LONGEST_SMALL_CODE)
