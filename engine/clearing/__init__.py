"""The family that clears: Pyramid, TriPeaks and Golf. `family.py` names what each module answers."""
