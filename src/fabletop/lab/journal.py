"""A playtest's rows on disk as they come, so that it can be resumed: a heading, then a JSON line a game."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from fabletop.core import BadOption
from fabletop.lab.crews import own_modules
from fabletop.lab.plan import Plan
from fabletop.lab.trial import Row

FORMAT = "fabletop playtest"
VERSION = 1
_ROW = TypeAdapter(Row)


class Journal:
    def __init__(self, path: Path, plan: Plan) -> None:
        """Opens the file, or begins it. One that is not this plan's is refused and left as it is."""
        self.path, self._plan = path, plan
        terms = _terms(plan)
        try:
            self._file = path.open("a+b")
        except OSError as error:
            raise BadOption(f"{path} cannot be opened: {error.strerror}.") from None
        self._file.seek(0)
        if heading := self._file.readline(1 << 20):
            try:
                self._check(heading, terms)
            except BadOption:
                self.close()
                raise
        else:
            self._write([{"format": FORMAT, "version": VERSION, **terms}])

    def rows(self) -> Iterator[Row]:
        """The games played before. A last line that was cut short is dropped, and its game played again."""
        for line_number, trial in enumerate(self._plan.trials(), 2):
            start, line = self._file.tell(), self._file.readline()
            if not line.endswith(b"\n"):
                self._file.truncate(start)
                return
            try:
                row = _ROW.validate_json(line)
            except ValidationError:
                row = None
            if row is None or row[:3] != trial:
                raise BadOption(f"{self.path} is damaged at line {line_number}. Cut it there to go on.")
            yield row

    def add(self, rows: Iterable[Row]) -> None:
        self._write(rows)

    def close(self) -> None:
        self._file.close()

    def _write(self, lines: Iterable[object]) -> None:
        self._file.writelines(json.dumps(line, separators=(",", ":")).encode() + b"\n" for line in lines)
        self._file.flush()

    def _check(self, heading: bytes, terms: dict[str, object]) -> None:
        try:
            found = json.loads(heading)
        except (ValueError, RecursionError):
            found = None
        if not isinstance(found, dict) or found.get("format") != FORMAT:
            raise BadOption(f"{self.path} is not a playtest to resume.")
        if found.get("version") != VERSION:
            raise BadOption(f"{self.path} is from a newer Fabletop. Upgrade to resume it.")
        for name, value in terms.items():
            if found.get(name) != value:
                raise BadOption(f"{self.path} is of another playtest: it differs in its {name}.")


def _terms(plan: Plan) -> dict[str, object]:
    """All that decides the rows. The number of games does not."""
    games = [arm.game for arm in plan.arms]
    options = [[type(it).__qualname__, it.rules_version, it.options.model_dump(mode="json")] for it in games]
    code = b"".join(Path(module.__file__ or "").read_bytes() for module in own_modules(plan))
    return {
        "game": games[0].name,
        "options": sha256(json.dumps(options).encode()).hexdigest(),
        "bots": [entrant.name for entrant in plan.bots],
        "seed": plan.seed,
        "effort": [plan.effort, plan.seconds],
        "opening": plan.opening,
        "skill games": plan.skill,
        "code": [version("fabletop"), sha256(code).hexdigest()],
    }
