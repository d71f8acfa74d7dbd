"""The daily deal and tournaments: their decks, entries and standings."""
