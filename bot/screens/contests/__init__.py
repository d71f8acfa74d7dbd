"""The screens of the daily deal and tournaments."""
