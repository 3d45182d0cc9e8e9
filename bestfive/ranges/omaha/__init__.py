"""Ranges of four, five or six cards, in the syntax of ProPokerTools.

grid.py        a bit for every hand, by its ranks and its suits
hand_set.py    sets of hands on that grid
weighted.py    such sets with weights: what a range is, and what equity takes
terms.py       from a word such as AxAyxy or TT-77 to the cards that it asks for
matching.py    from those cards to bits
percentages.py from 15% to bits
on_board.py    what hands hold on a board
clauses.py     from {top set on Kh8h3c} to bits
overlaps.py    which of the parts that name a hand gives its weight
limits.py      how big a range may be
reading.py     from whole text to weighted sets
listed.py      from a mapping, a list or records to weighted sets
make_up.py     a range by suits and pairs
range.py       the value that users hold
"""
