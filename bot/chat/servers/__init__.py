"""The commands and buttons of a server's managers and moderators."""
