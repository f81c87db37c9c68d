"""Puzzles to and from the URLs of puzz.link and the other pzpr sites. Nothing here uses the network."""

from solvers.puzzlink.urls import from_url, to_url

__all__ = ["from_url", "to_url"]
