"""One hand or one showdown at a time, in plain Python."""
