"""Answer keys, read as people keep them and written so that `verify` accepts them."""
