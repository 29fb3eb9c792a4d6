"""Print HTML to checked, tagged PDFs, and those PDFs to kits and booklets."""
