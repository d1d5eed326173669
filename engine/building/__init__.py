"""The family that builds: Harp, Klondike, Spider, FreeCell and their relatives."""
