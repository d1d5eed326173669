"""Seeded random players who press whatever the real client offers, to find faults before people do."""
