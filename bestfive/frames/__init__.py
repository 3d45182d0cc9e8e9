"""Columns that describe the hands of a data frame, or of a table in a file."""
