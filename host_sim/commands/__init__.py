"""One module for each command of `battlepad`. Slow imports wait until their command runs."""
