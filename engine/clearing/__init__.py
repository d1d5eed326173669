"""The family that clears: Pyramid, TriPeaks and their relatives."""
