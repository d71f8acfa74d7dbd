"""Views in; words, buttons and a picture out, in the reader's language."""
