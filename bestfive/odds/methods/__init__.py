"""The ways to work out equity."""
