"""Engine protocols, both ways: our bots for other programs, and theirs in our seats."""
