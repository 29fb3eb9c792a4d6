import pytest

from playsheets.diagnostics import PlaysheetsError
from playsheets.exchange.importing import tables_in


@pytest.fixture(scope="session")
def read():
    def tables(name, content, **options):
        data = content if isinstance(content, bytes) else content.encode()
        return tables_in(data, name, **options).tables

    return tables


@pytest.fixture(scope="session")
def outline(read):
    """A file's tables in brief, as `d6: 1-3 Fog / 4-6 Rain`."""

    def outlines(name, content, **options):
        return [
            f"{table.die}: " + " / ".join(f"{row.span} {row.plain}" for row in table.rows)
            for table in read(name, content, **options)
        ]

    return outlines


@pytest.fixture(scope="session")
def refused(read):
    def message(name, content):
        with pytest.raises(PlaysheetsError) as error:
            read(name, content)
        return str(error.value)

    return message
