"""Teaching: lessons, hints, puzzles and the review of a finished game. It knows nothing of tables."""
