"""Alien Waves: rules, tables and computer player."""
