"""The only package that imports discord: commands, components and the wording of messages."""
