"""The catalogues, one file to a language."""
