"""Bots for Elements, where a trick too many is as bad as one too few."""

from fabletop.bots.bidding import Bidder

choose = Bidder(exact=True).choose
