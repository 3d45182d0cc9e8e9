"""SVG and HTML from plain values. All text is escaped here."""
