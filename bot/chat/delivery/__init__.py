"""Getting a screen to Discord, as the answer to a press or as a call of its own."""
