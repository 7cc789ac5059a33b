"""Battle Board: one battle of Axis & Allies, with reserves and targeted fire."""
