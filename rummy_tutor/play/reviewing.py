"""A match's log, cut into rounds for the coach to review."""

from rummy_tutor.coach.review import Review, RoundReview
from rummy_tutor.play.match import Match


def review_of(game: Match, seat: int) -> Review:
    log, deals = game.log, game.deals
    ends = [start - 1 for start in deals if start] + [len(log)]
    return Review(
        [
            RoundReview(start, first, [move for _, move in log[start:end]], seat, game.names)
            for (start, first), end in zip(deals.items(), ends, strict=True)
        ]
    )
