"""Tables, seats, clocks, offers and the store. It knows nothing of HTTP."""
