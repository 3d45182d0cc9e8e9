import naive
import numpy as np
import pytest

from bestfive import Card, Deck, PokerError, holdem


def test_numbered_cards():
    assert holdem.show_hand([1, 13, 14, 36, 52]) == "A♥ K♥ A♦ 10♣ K♠"
    assert {holdem.show_card(number) for number in range(1, 53)} == {
        repr(Card(n)) for n in range(52)
    }
    for deck in Deck(), list(range(1, 53)):
        assert sorted(holdem.draw_card(deck) for _ in range(52)) == list(range(1, 53))
        with pytest.raises(PokerError, match="empty"):
            holdem.draw_card(deck)
    for number in 0, 53, "1", True, np.True_, np.float32(1):
        with pytest.raises(PokerError, match="1 to 52"):
            holdem.show_card(number)


def test_card_eval():
    board = [11, 16, 31, 46, 9]
    jacks, ace, other_ace = [24, 2, *board], [1, 13, *board], [14, 26, *board]
    assert holdem.card_eval(jacks, ace) == ("A pair of Jacks", "Ace high", 1)
    assert holdem.card_eval(ace, jacks) == ("A pair of Jacks", "Ace high", 2)
    assert holdem.card_eval(ace, other_ace) == ("Ace high", "Ace high", 0)
    for wrong in ace[:6], [11, 2, *board]:
        with pytest.raises(PokerError):
            holdem.card_eval(jacks, wrong)


def test_a_deal_is_a_value():
    deals = list(holdem.deal_rounds(50, seed=1))
    assert deals == list(holdem.deal_rounds(50, seed=1)) and len(set(deals)) == 50
    for deal in deals:
        you, computer = (naive.best([c.id for c in hole + deal.board]) for hole in deal[:2])
        assert deal.winner == ("you" if you > computer else "computer" if you < computer else "tie")
