"""Themes, shapes, texts and the catalogue of deals, loaded with importlib.resources."""
