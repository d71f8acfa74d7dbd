"""Stored contests, their totals, and the stock of deals."""
