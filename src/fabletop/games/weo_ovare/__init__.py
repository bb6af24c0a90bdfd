"""Weo Ovare, the Haeseni game of "Who is it?"."""
