"""Exploding Snap: be quick, or the cards blow up."""
