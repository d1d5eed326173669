"""Making deals of a level."""
