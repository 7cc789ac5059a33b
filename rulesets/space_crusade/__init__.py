"""Space Crusade: squads of marines board alien ships."""
