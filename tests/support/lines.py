"""What every winning line must be."""

from engine.rules.position import automatic_move


def assert_good_line(position, line):
    """It wins, makes each automatic move when it is due, and never comes back to a position."""
    seen = {position}
    for move in line:
        assert automatic_move(position) in (None, move)
        position = position.play(move)
        assert position not in seen
        seen.add(position)
    assert position.won
