"""Werheg: roll a ball at the candle-shaped lords."""
