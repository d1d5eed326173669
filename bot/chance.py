"""The bot's one source of chance. Nobody can predict the system's; tests put a seeded one here."""

import random

source: random.Random = random.SystemRandom()
