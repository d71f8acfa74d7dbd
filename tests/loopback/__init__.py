"""A small Discord on loopback, for racing, killing and loading the real process."""
