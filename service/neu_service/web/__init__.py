"""The web table, whose static pages play through the public API, and the page at /docs."""
