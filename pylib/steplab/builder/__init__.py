"""Makes a site, a one-file lab or a live preview of a course."""
