"""Who is still in, and so who follows whom."""

from neu_sdk.engine.memo import Memo
from neu_sdk.engine.rules import seat_after


class Seating:
    """Get one from `seating_of`. It serves until another seat goes out."""

    __slots__ = ("after", "others")

    def __init__(self, is_in: tuple[bool, ...]) -> None:
        seats = range(len(is_in))
        self.after = {way: [seat_after(is_in, seat, way) for seat in seats] for way in (1, -1)}
        """By direction and seat, the next seat that is in."""
        self.others = [tuple([n for n in seats if is_in[n] and n != seat]) for seat in seats]
        """By seat, those that its SHOT can name."""


_SEATINGS = Memo(Seating)


def seating_of(lives: tuple[int, ...]) -> Seating:
    return _SEATINGS[tuple(map(bool, lives))]
