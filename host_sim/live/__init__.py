"""A console in real time, simulated or linked, as the browser and the terminal show it."""
