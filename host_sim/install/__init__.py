"""Getting Battlepad onto a board, and saves and logs off it."""
