"""Game scripts: reading, parsing, running and recording them. See docs/reference/scripts.md."""
