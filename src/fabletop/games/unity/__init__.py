"""Unity, the team game that follows Elements."""
