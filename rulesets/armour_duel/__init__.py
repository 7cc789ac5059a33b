"""Armour Duel: its rules, its tables and its computer player."""
