"""The screens of a server's managers and moderators."""
