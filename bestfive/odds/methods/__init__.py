"""The ways to work out equity. Each has the face of `method.Method`, and `odds/plan.py` chooses.

known_hands    every hand is known: counts the boards by their ranks, then corrects for flushes
match_ups      two players before the flop: sums a table that `known_hands` has filled
dead_cards     the same with a few cards dead: that table, less the boards that hold one
one_range      as `known_hands`, with one range among the known hands
hand_by_hand   two ranges: `one_range` for each hand of the narrower
sweep          two or three ranges: sorts the combos on each board, and passes them in order
many_ranges    several narrow ranges: each way to deal them, on many boards side by side
omaha_range    one Omaha range among known hands, after the flop: settles 64 boards at a time
omaha_sweep    two ranges of four cards, after the flop: `sweep`, by the subsets of each hand
every_deal     any spot: the plain count
sampling       any spot, but not exactly
"""
