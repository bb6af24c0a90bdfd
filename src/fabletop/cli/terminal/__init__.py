"""`fabletop play`: a table in the terminal. Like the browser, it knows no rule and names no game."""
