"""The console: scheduler, drivers, light and sound, menu, saves, and a presenter a game."""
