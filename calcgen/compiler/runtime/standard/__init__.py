"""Modules of the standard library, written in the subset in the way that `drawing` describes."""
