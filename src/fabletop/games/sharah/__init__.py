"""Sha'rah, the game of the Fisher, from The Wheel of Time."""
