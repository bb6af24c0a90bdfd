"""Pskany Skasyat: Haeseni Chess, drunk."""
