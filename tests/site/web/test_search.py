from playsheets.site.web.search import Section, sections


def test_each_heading_starts_a_section():
    html = """<h1>Title</h1><p>Intro <em>with</em>in &amp; out</p>
    <h2 id="one"><img alt="">On a <img alt="1"></h2><ul><li>first</li><li>second
    line</li></ul><svg><text>drawn</text></svg>"""
    assert sections(html) == [
        Section("", "", "Title\nIntro within & out", False),
        Section("one", "On a 1", "first\nsecond line", False),
    ]


def test_a_secret_block_keeps_its_text_out_of_the_open_section_around_it():
    html = """<h2 id="inn">Inn</h2><p>Warm</p>
    <details class="secret"><p>Cellar</p><h3 id="cult">Cult</h3><p>Knives</p></details><p>Ale</p>"""
    assert sections(html) == [
        Section("inn", "Inn", "Warm\nAle", False),
        Section("inn", "", "Cellar", True),
        Section("cult", "Cult", "Knives", True),
    ]


def test_all_of_a_secret_sheet_is_secret():
    assert all(s.secret for s in sections('<p>a</p><h2 id="b">B</h2>', secret=True))
