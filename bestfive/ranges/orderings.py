"""The starting hands of each game, by falling equity against three random hands.

Made by scripts/orderings.py; do not edit. Neighbours are at least 4 standard errors apart,
except those listed as too close to call, whose equities have an error of 0.004% each.
"""

ORDERINGS = {
    # Too close to call: AQo/KJs, A9s/QTs, A7s/KTo, QTo/A6s, A4s/T9s, 55/T8s, K4s/A6o, A4o/K8o,
    # 97s/87s, K7o/K2s, Q4s/J8o, K6o/J6s, T6s/98o, 86s/Q3s, J4s/33, T5s/T7o, 85s/Q6o, 87o/97o,
    # 97o/95s, J2s/54s, K2o/T3s, J6o/94s, J4o/65o.
    "holdem": """
        AA KK QQ JJ TT AKs 99 AQs AKo AJs KQs 88 ATs AQo KJs QJs KTs AJo KQo A9s QTs 77 ATo JTs
        KJo A8s K9s QJo A7s KTo Q9s A5s 66 QTo A6s J9s A9o A4s T9s K8s JTo A3s K7s A8o Q8s K9o
        A2s J8s K6s 55 T8s A7o 98s Q9o K5s A5o J9o Q7s T9o K4s A6o A4o K8o J7s Q6s T7s K3s 97s
        87s A3o 44 Q5s K7o K2s Q8o Q4s J8o A2o T8o K6o J6s 76s T6s 98o 86s Q3s 96s J5s K5o Q2s
        J4s 33 Q7o 65s K4o 75s J7o J3s T5s T7o 85s Q6o 87o 97o 95s K3o T4s J2s 54s Q5o 64s K2o
        T3s 22 74s Q4o T2s 84s 76o J6o 94s 86o T6o 53s 96o 93s Q3o J5o 63s 43s 92s Q2o 73s J4o
        65o 83s 75o 52s 82s 85o T5o J3o 95o 42s 54o 62s T4o J2o 72s 64o 32s T3o 74o 84o T2o 94o
        53o 93o 63o 43o 92o 73o 83o 52o 82o 42o 62o 72o 32o
    """,
    # Too close to call: AKo/KJs, QTo/AJo, 88/K8s, T6s/Q6s.
    "short-deck": """
        AA KK QQ AKs JJ KQs AQs JTs QJs AKo KJs AJs QTs KTs TT ATs KQo JTo AQo QJo KJo QTo AJo
        T9s KTo A9s ATo J9s A8s 99 Q9s K9s T9o T8s A7s A9o 98s J9o J8s A8o A6s Q9o Q8s 88 K8s
        K9o 97s T8o T7s 98o K7s A7o J7s J8o 87s K6s Q7s A6o 77 Q8o 96s K8o 97o T6s Q6s T7o K7o
        86s J6s 66 J7o 87o K6o Q7o 76s 96o T6o Q6o 86o J6o 76o
    """,
}
