"""One module a command. They import their work late, so that `--help` stays quick."""
