"""One folder a game. The registry finds each by its `game.toml`."""
