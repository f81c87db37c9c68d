"""The checks of `gpingest verify`."""
