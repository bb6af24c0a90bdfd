"""Stones, or no'ri, from The Wheel of Time."""
