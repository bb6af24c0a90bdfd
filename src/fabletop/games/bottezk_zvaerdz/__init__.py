"""Bottezk Zvaerdz: spinning tops that fight in a wooden bowl."""
