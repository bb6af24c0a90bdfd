"""A game as a PDF for a real table: its rules, and what its printing.py declares."""

from fabletop.press.booklet import MARK, pdf
from fabletop.press.paper import PAPERS, Paper, local_paper, paper_named

__all__ = ["MARK", "PAPERS", "Paper", "local_paper", "paper_named", "pdf"]
