"""The root of the errors that are a person's to fix."""


class InputError(Exception):
    """Its message is for the person who gave the input: it names the cause, and needs no traceback."""
