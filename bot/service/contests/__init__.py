"""Running the daily deal and tournaments."""
