"""The kinds of turn. Each has a module that says which moves are legal and what they do to the cards."""
