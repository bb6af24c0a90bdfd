"""A PDF, as a reader that we did not write sees it."""

import numpy as np
import pypdfium2

MILLIMETRE = 72 / 25.4


class Pages:
    def __init__(self, data):
        self.document = pypdfium2.PdfDocument(data)
        self.sizes = {tuple(round(it / MILLIMETRE, 1) for it in page.get_size()) for page in self.document}
        self.texts = [" ".join(page.get_textpage().get_text_bounded().split()) for page in self.document]
        self.text = " ".join(self.texts)

    def pixels(self, number, to_a_millimetre=1):
        bitmap = self.document[number].render(scale=to_a_millimetre / MILLIMETRE, rev_byteorder=True)
        return np.array(bitmap.to_numpy()[..., :3])

    def margin(self, number):
        """The least white between any ink and the paper's edge, in millimetres."""
        inked = self.pixels(number, 2).min(axis=2) < 250
        rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
        return min(rows[0], columns[0], inked.shape[0] - 1 - rows[-1], inked.shape[1] - 1 - columns[-1]) / 2
