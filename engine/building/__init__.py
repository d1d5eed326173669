"""The family that builds: Harp, Klondike, Spider, FreeCell and their relatives.

It has the same modules as `engine.clearing`, and some more. `family.py` names what each answers.
"""
