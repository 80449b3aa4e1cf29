"""What a screen reader should call each card."""

RANKS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANKS += ["jack", "queen", "king", "ace"]
SUITS = ["clubs", "diamonds", "hearts", "spades"]


def card_name(card):
    return "joker" if card.is_joker else f"{RANKS[card.rank - 2]} of {SUITS[card.suit]}"
