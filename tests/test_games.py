import random
import re
from itertools import combinations

import naive
import numpy as np
import pokerkit
import pytest
from running import ROOT

from bestfive import Game, PokerError, best_hand, category_many, score, score_many, showdown
from bestfive.cards.card import card_text
from bestfive.games import GAMES, find_game
from bestfive.rules import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, SHORT_DECK

OMAHA_HI_LO = ["OmahaHoldemHand", "OmahaEightOrBetterLowHand"]
ORACLES = {
    "holdem": ["StandardHighHand"],
    **dict.fromkeys(["omaha", "omaha5", "omaha6", "courchevel"], OMAHA_HI_LO[:1]),
    **dict.fromkeys(["omaha-hilo", "omaha5-hilo", "courchevel-hilo"], OMAHA_HI_LO),
    "short-deck": ["ShortDeckHoldemHand"],
    "stud": ["StandardHighHand"],
    "stud-hilo": ["StandardHighHand", "EightOrBetterLowHand"],
    "razz": ["RegularLowHand"],
    "five-card": ["StandardHighHand"],
    "deuce-to-seven": ["StandardLowHand"],
    "ace-to-five": ["RegularLowHand"],
    "badugi": ["BadugiHand"],
}
OWN_GAMES = [
    Game("pineapple", (3, 4)),
    Game("greek", (2,), must_play=2),
    Game("one must play", (3,), must_play=1),
    Game("three must play", (4,), board_cards=4, must_play=3, low=ACE_TO_FIVE, qualifier=7),
    Game("flop only", (2, 4), board_cards=3),
    Game("low omaha", (4,), must_play=2, high=None, low=DEUCE_TO_SEVEN),
    Game("short omaha", (4,), must_play=2, high=SHORT_DECK),
    Game("badeucey", (5,), board_cards=0, high=BADUGI, low=DEUCE_TO_SEVEN),
    Game("badugi holdem", (2,), high=BADUGI),
]


def dealt(rng, game):
    """A shuffled deck that often starts with low cards, or with two suits."""
    deck = [card for card in range(52) if game.deck >> card & 1]
    late = rng.choice([lambda card: 0, lambda card: 8 < card % 13 < 12, lambda card: card > 25])
    return sorted(deck, key=lambda card: rng.random() + late(card))


def text(ids):
    return "".join(naive.NAMES[card] for card in ids)


@pytest.mark.parametrize("name", GAMES)
def test_every_game_against_pokerkit(name):
    rng, game = random.Random(name), GAMES[name]
    for turn in range(120):
        deck, size, shown = dealt(rng, game), rng.choice(game.hole_cards), game.board_cards
        if game.common_card and turn % 2:
            size, shown = size - 1, 1
        holes = [text(deck.pop(0) for _ in range(size)) for _ in range(3)]
        boards = [text(deck[:shown])]
        if game.board_cards and turn % 2:  # two boards, or the turn and river run twice
            shared = rng.choice([0, 3])
            boards.append(text(deck[:shared] + deck[5 + shared : 10]))
        result = showdown(holes, boards[0], game=name, second_board=(boards[1:] or [None])[0])
        pots, shares = iter(result.pots), np.zeros(3)
        for board in boards:
            won = []
            for oracle in ORACLES[name]:
                hands = [getattr(pokerkit, oracle).from_game_or_none(h, board) for h in holes]
                best = max(filter(None, hands), default=None)
                winners = [p for p, hand in enumerate(hands) if hand and hand == best]
                assert list(next(pots).winners) == winners
                won += [winners] if winners else []
            for winners in won:
                shares[winners] += 1 / len(boards) / len(won) / len(winners)
        assert result.shares == pytest.approx(shares)


@pytest.mark.parametrize("game", [*GAMES.values(), *OWN_GAMES], ids=lambda game: game.name)
def test_every_game_scores_alike(game):
    """In Python, in the kernels, and by trying every choice of cards that the game allows."""
    rng, rules = random.Random(game.name), game.halves[0]
    for shown in range(6):
        for size in game.hand_sizes(shown):
            decks = np.array([dealt(rng, game) for _ in range(25)])
            holes, boards = decks[:, :size], decks[:, size : size + shown]
            hands = [best_hand(h, b, game=game) for h, b in zip(holes, boards, strict=True)]
            assert score_many(holes, boards, game=game).tolist() == [h.score for h in hands]
            assert category_many(holes, boards, game=game).tolist() == [h.category for h in hands]
            for hole, board, hand in zip(holes.tolist(), boards.tolist(), hands, strict=True):
                choices = [
                    choice
                    for choice in combinations(hole + board, rules.hand_size)
                    if game.must_play in (None, len(set(choice) & set(hole)))
                ]
                assert hand.score == max(score(choice, rules=rules) for choice in choices)
                played = {card.id for card in hand.cards}
                assert any(played <= set(choice) for choice in choices)


@pytest.mark.parametrize(
    ("cards", "played", "description"),
    [
        ("8s 6d 4c 3h", "8s 6d 4c 3h", "8-6-4-3 badugi"),
        ("6s 5d 4c Ks", "6s 5d 4c", "three-card 6-5-4"),
        ("As Ad 2s 3c", "3c 2s Ad", "three-card 3-2-A"),
        ("2s 2d 7s 9d", "7s 2d", "two-card 7-2"),
        ("Ks Kd Kc Kh", "Ks", "one-card K"),
    ],
)
def test_badugi_hands(cards, played, description):
    hand = best_hand(cards, game="badugi")
    assert (card_text(hand.cards), str(hand)) == (played, description)


def test_badugi_scores_and_reasons():
    scores = score_many(list(combinations(range(52), 4)), game="badugi")
    assert np.unique(scores).tolist() == list(range(1, 1093))
    assert (scores > 1092 - 715).sum() == 13 * 12 * 11 * 10  # the hands in which all four play
    assert score("As 2d 3c 4h", rules="badugi") == 1092
    for hands, reason in [
        (["Ks Qd Jc Th", "As 2d 3c 3h"], "four cards beat three cards"),
        (["8s 5d 4c 3h", "8d 6s 2c Ah"], "the Five is lower than the Six"),
        (["6s 5d 4c Ks", "6d 5s 4h Kd"], "both play 6 5 4"),
    ]:
        assert showdown(hands, game="badugi").reason == reason


def test_the_names_that_players_type():
    typed = "plo", "PLO5", "plo6", "plo8", "Big-O"
    names = [find_game(name).name for name in typed]
    assert names == ["omaha", "omaha5", "omaha6", "omaha-hilo", "omaha5-hilo"]


def test_a_hand_and_an_array_on_two_boards():
    hand = best_hand("Ah Kh", "2h 7h 9c 3h 4c", second_board="9c 2h 7h Kc 2c")
    assert (str(hand), str(hand.second)) == ("Flush, Ace high", "Two pairs, Kings and Twos")
    assert hand.second.second is None
    both = score_many([[38, 37]] * 3, "2h 7h 9c 3h 4c", second_board="9c 2h 7h Kc 2c")
    assert both.tolist() == [[hand.score, hand.second.score]] * 3
    assert category_many("AhKh", "2h7h9c", second_board="AcAdAs").tolist() == [0, 7]
    seconds = [[26, 31, 7, 11], [11, 31, 7, 26]]
    with pytest.raises(PokerError, match=r"row 1: .* only the cards that both begin with"):
        score_many([38, 37], "2h 7h 9c 3h", second_board=seconds)


def test_the_records_of_two_hi_lo_boards():
    hands, boards = ["Ah2hKcKd", "As2s9d9c"], ("3d4h8cQhKs", "9hTcJdJs5c")
    result = showdown(hands, boards[0], game="plo8", second_board=boards[1])
    assert result.shares == (0.375, 0.625)
    assert result.verdict == (
        "Player 1 wins the first board's high, Players 1 and 2 split the first board's low, "
        "Player 2 wins the second board's high"
    )
    second = result.records()[1]
    assert (second["second_category"], second["second_low"]) == ("Full house", None)
    assert result.to_dict()["second_board"] == "Js Jd Tc 9h 5c"


def test_stud_for_eight_has_a_common_card():
    deck = naive.NAMES[::-1]
    hands = [deck[player:48:8] for player in range(8)]
    result = showdown(hands, "2c", game="stud")
    assert result.hands == tuple(best_hand([*hand, "2c"]) for hand in hands) and not result.to_come


@pytest.mark.parametrize(
    ("cards", "board", "options", "message"),
    [
        ("AsKsQsJsTs9s8s", "2c", {"game": "razz"}, "beside a common card, .* has 6, not 7"),
        ("AsKsQsJsTs", "2c", {"game": "five-card"}, "five-card has no board"),
        ("AsKsQsJsTs", "2c", {"game": "courchevel"}, "needs a board of 3, 4 or 5"),
        ("AsKsQsJsTs", "2c3c", {"game": "courchevel"}, "a board has 1, 3, 4 or 5 cards"),
        ("AsKsQsJs", "2c3c4c", {"game": "omaha5"}, "deals 5 hole cards, not 4"),
        ("AsKsQs", "", {"game": "badugi"}, "four cards are needed, not 3"),
        ("AsKs", "2c3c4c", {"second_board": "As3d4d"}, "As appears twice"),
        ("AsKs", "2c3c4c", {"second_board": "2d3c4d"}, "only the cards that both begin with"),
        ("AsKs", "2c3c4c", {"second_board": ""}, "is the board missing"),
        ("AsKsQsJsTs", "", {"game": "stud", "second_board": ""}, "no second one"),
        ("AsKs", "2c3c4c", {"game": Game("x", (8,))}, "1 to 7 cards"),
        ("AsKs", "2c3c4c", {"game": Game("x", (5,))}, "5 to 9 to choose from"),
        ("AsKs", "2c3c4c", {"game": Game("x", (2,), board_cards=2)}, "5 to 9 to choose from"),
        ("AsKs", "2c3c4c", {"game": Game("x", (2,), board_cards=6)}, "0 to 5 board cards"),
        ("AsKs", "2c3c4c", {"game": Game("x", (2,), must_play=3)}, "that must play"),
        ("AsKs", "2c3c4c", {"game": Game("x", (2,), boards=3)}, "one board or two"),
        ("AsKs", "2c3c4c", {"game": Game("x", (2,), common_card=True)}, "only a game with no"),
    ],
)
def test_cards_and_games_that_do_not_fit(cards, board, options, message):
    with pytest.raises(PokerError, match=message):
        best_hand(cards, board, **options)


def test_no_code_knows_a_game_by_its_name():
    names = "|".join(name for name in GAMES if name not in ("holdem", "short-deck"))
    sources = {path.name: path.read_text("utf-8") for path in ROOT.glob("bestfive/**/*.py")}
    naming = {file for file, code in sources.items() if re.search(f'"({names})"', code)}
    assert naming == {"games.py", "rules.py"}


def test_lows():
    assert str(best_hand("8s 6d 4c 2h Ah Kd Ks", game="razz")) == "8-6-4-2-A low"
    assert best_hand("As 2s 3s 4s 5s", game="razz").score == 6175
    assert best_hand("7s 5d 4c 3h 2h", game="deuce-to-seven").score == 7462
    assert str(best_hand("As 2d 3c 4h 5h", game="deuce-to-seven")) == "A-5-4-3-2 low"
    result = showdown(["8s 6d 4c 2h Ah", "8d 7d 4d 2d Ad"], game="razz")
    assert str(result) == "Player 1 wins: the Six is lower than the Seven"


def test_omaha_plays_exactly_two_hole_cards():
    assert str(best_hand("As 2c 3d 9h", "Ks Qs Js Ts 4d", game="omaha")) == "Ace high"


def test_a_new_game_is_one_value():
    greek = Game("greek", (2,), must_play=2)
    assert showdown(["2c 2d", "Ah 3d"], "As Ks Qs Js Ts", game=greek).winners == (1,)
    assert str(best_hand("As Ks Qs", "Js Ts 4c", game=Game("pineapple", (3,)))) == "Royal flush"


def test_a_qualifier_needs_an_ordinary_low():
    odd = Game("odd", (2,), low=ACE_TO_FIVE._replace(lowest_wins=False), qualifier=6)
    with pytest.raises(PokerError, match="ace-to-five low"):
        best_hand("As Ks", "2c 3c 4c", game=odd)
