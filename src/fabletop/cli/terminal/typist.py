"""A person at a real terminal."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import ceil
from time import monotonic

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input import create_input
from prompt_toolkit.input.typeahead import clear_typeahead
from prompt_toolkit.keys import Keys
from prompt_toolkit.shortcuts import CompleteStyle

from fabletop.scene.typeset import printable


class Typist:
    def __init__(self) -> None:
        self._input = create_input()
        # The up arrow must not show one player's secret moves to the next.
        self._histories = defaultdict[int | None, InMemoryHistory](InMemoryHistory)

    def line(
        self, prompt: str, seat: int | None = None, words: Sequence[str] = (), seconds: float | None = None
    ) -> str | None:
        deadline = monotonic() + (seconds or 0)

        def message() -> str:
            left = "" if seconds is None else f" ({max(0, ceil(deadline - monotonic()))} s)"
            return f"{printable(prompt)}{left}> "

        session = PromptSession[str](
            message,
            history=self._histories[seat],
            completer=WordCompleter(list(map(printable, words)), ignore_case=True, sentence=True),
            complete_style=CompleteStyle.READLINE_LIKE,
            refresh_interval=0 if seconds is None else 0.5,
            input=self._input,
        )

        def expire() -> None:
            if not session.app.is_done:
                session.app.exit(exception=TimeoutError)

        def start_the_clock() -> None:
            if seconds is not None:
                asyncio.get_running_loop().call_later(seconds, expire)

        try:
            return session.prompt(pre_run=start_the_clock)
        except TimeoutError:
            return None

    def keys(self, seconds: float, pressed: Callable[[str, int], bool]) -> None:
        asyncio.run(self._listen(seconds, pressed))

    async def _listen(self, seconds: float, pressed: Callable[[str, int], bool]) -> None:
        began, done = monotonic(), asyncio.Event()
        leaving: list[type[BaseException]] = []

        def read() -> None:
            ms = round(1000 * (monotonic() - began))
            for press in self._input.read_keys():
                if press.key in (Keys.ControlC, Keys.ControlD):
                    leaving.append(KeyboardInterrupt if press.key == Keys.ControlC else EOFError)
                elif not done.is_set() and pressed("\r" if press.data == "\n" else press.data.lower(), ms):
                    done.set()
            if self._input.closed:
                leaving.append(EOFError)
            if leaving:
                done.set()

        with self._input.raw_mode():
            # What was pressed before the card was shown is no answer to it.
            clear_typeahead(self._input)
            self._input.read_keys()
            with self._input.attach(read), suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), seconds)
        if leaving:
            raise leaving[0]
