"""Results on a terminal. The only code that knows Rich."""
