"""The rules core: standard library only and no I/O, so that it runs unchanged in Pyodide."""
