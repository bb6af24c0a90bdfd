"""Haeseni Chess, or skasyat: a race of four pieces round a cross."""
