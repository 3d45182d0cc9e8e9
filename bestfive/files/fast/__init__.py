"""The compiled path for large files: scan the rows, judge them, and write them out."""
