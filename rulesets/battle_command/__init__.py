"""Battle Command (Kenner, 1979)."""
