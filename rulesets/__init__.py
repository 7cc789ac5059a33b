"""What is legal and what happens. No time, pins, colours, sounds, files or `random`."""
