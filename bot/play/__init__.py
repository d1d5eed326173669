"""What a player can do: sessions, dailies, standings. Knows nothing of Discord or Pillow."""
