"""Made-up tokens for training and measuring the glyph classifier."""
