"""The root of the errors that are a person's to fix."""


class InputError(Exception):
    """An error in what a person gave. Its message names the cause, and is shown without a traceback."""
