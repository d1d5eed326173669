"""FreeCell boards and solutions in the notations of other programs."""
