"""The universal deck of four elements, and what its games of bids and tricks have in common."""
