"""One reader for each family of file. Each gives drafts, and leaves judging them to others."""
