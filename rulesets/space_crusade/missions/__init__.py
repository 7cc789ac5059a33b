"""A file a mission, so that only the one in play is in memory. `mission.py` explains them."""
