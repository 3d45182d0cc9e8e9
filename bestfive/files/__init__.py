"""Files of hands in, labelled rows out."""
