"""The puzzle model, the rule library, the genres and the answer schemes. Internal."""
