"""Kettle's stone game, from The Farseer Trilogy."""
