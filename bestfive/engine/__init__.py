"""The equity engine: a spot in masks and weights goes in, a tally comes out."""
