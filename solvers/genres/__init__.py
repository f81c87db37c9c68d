"""One module a genre. The registry imports them all, so a new genre needs no other change."""
