"""The adapter for CircuitPython. A build puts its `ws2812` in place of the usual driver."""
