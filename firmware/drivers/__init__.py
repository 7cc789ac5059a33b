"""One module a chip, each with a `Driver(platform, **settings)` made from a board's part."""
