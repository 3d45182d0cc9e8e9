"""Equity: from hands and ranges to a spot, a method that suits it, and a result."""
