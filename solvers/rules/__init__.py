"""The rule library: each function states one rule on a model."""
