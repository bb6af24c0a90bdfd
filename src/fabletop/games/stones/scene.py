"""The Stones table: a gilded board between two bowls."""

from collections.abc import Collection, Mapping
from typing import cast

from fabletop.core import View, counted, who
from fabletop.games.stones import bowls, count, notation, surface
from fabletop.games.stones.bowls import ART
from fabletop.games.stones.desk import CLOSE_UP, Draft, Window
from fabletop.games.stones.kernels import BLACK, EMPTY, WHITE
from fabletop.games.stones.notation import COLOURS, DISPUTE, MARKS, PASS
from fabletop.games.stones.points import FILES, Points
from fabletop.games.stones.referee import COUNTED, MARKING, PLAYING, Facts
from fabletop.games.stones.rules import ACCEPT, MOVE_LIMIT, Stones, proposed
from fabletop.kit.board_table import between_sides, near_seat
from fabletop.scene import Badge, Board, Button, Desk, Drawn, Element, Scene, Spot

LIKELY = 0.4
"""An estimate shows the points whose outlook is beyond this."""
SECTOR = 3
"""The lines to a side of each patch that a phone can close in on."""
TERRITORY = "{}'s territory: ground that only one colour can reach."
LIBERTIES = "Those are the empty points beside a chain, and it is captured when the last is filled."


def draw(view: View[Facts], desk: Desk) -> Scene:
    game, facts, near = cast(Stones, view.game), view.sight, near_seat(view, desk)
    board, draft, stage = game.points, Draft.read(desk.draft, facts), facts.ending.stage
    width, height, sides = between_sides(desk, near)
    fiddly = desk.shape == "tall" and board.size > CLOSE_UP and stage == PLAYING and bool(view.moves)
    draft = draft if fiddly else draft._replace(zoom=None)
    window = Window.about(width / 2, height / 2, board.size, draft.zoom)
    chains = {stone: chain for chain in board.chains(facts.grid) for stone in chain}
    dead = _dead(view, draft, chains)
    territory = _territory(facts, draft, dead)
    scores = _scores(game, facts, dead, territory)

    elements: list[Element] = [*surface.ruled(window, board)]
    for seat, side in sides.items():
        note = _note(game, facts, seat, draft)
        elements += bowls.draw(side, seat, scores[seat], note, facts.prisoners[seat], seat in view.to_act)
    elements += surface.stones(facts, board, window, chains, dead, sides)
    elements += surface.claims(window, territory)
    elements += surface.kos(view, board, window)
    elements.append(_spots(view, board, window, draft, chains, dead, territory))
    choosing_where = fiddly and draft.zoom is None
    if choosing_where:
        elements += _sectors(window, board, draft)
    badges = [Badge(f"{scores[seat]:g}", art=ART[seat]) for seat in (0, 1)]
    prompt = _prompt(view, scores, dead, choosing_where)
    return Scene(width, height, elements, prompt, _buttons(view, draft, dead), badges=badges)


def _dead(view: View[Facts], draft: Draft, chains: Mapping[int, set[int]]) -> frozenset[int]:
    facts = view.sight
    if facts.ending.stage != MARKING:
        return facts.ending.dead or frozenset()
    flipped = {stone for stone, chain in chains.items() if view.moves and draft.flipped >> min(chain) & 1}
    return proposed(facts) ^ flipped


def _territory(facts: Facts, draft: Draft, dead: Collection[int]) -> dict[int, int]:
    """The colour of each point that is held, but not by a stone standing on it."""
    grid = facts.grid
    if facts.ending.stage == PLAYING and draft.estimate:
        held = {
            at: BLACK if it > 0 else WHITE for at, it in enumerate(count.outlook(grid)) if abs(it) > LIKELY
        }
        return {point: colour for point, colour in held.items() if grid[point] != colour}
    # The first stone has the whole board to itself, but that is no news.
    if facts.ending.stage == PLAYING and not (BLACK in grid and WHITE in grid):
        return {}
    return {at: owner for at, owner in enumerate(count.owners(grid, dead)) if owner not in (EMPTY, grid[at])}


def _scores(
    game: Stones, facts: Facts, dead: Collection[int], territory: Mapping[int, int]
) -> tuple[float, ...]:
    if game.options.scoring == "captures":
        return count.scores(facts, game.options, dead)
    area = [territory.get(at, EMPTY if at in dead else stone) for at, stone in enumerate(facts.grid)]
    return area.count(BLACK), area.count(WHITE) + game.options.komi


def _note(game: Stones, facts: Facts, seat: int, draft: Draft) -> str:
    if game.move_limit:
        return f"prisoners\n{max(0, game.move_limit - facts.ply)} to play"
    what = "estimated" if draft.estimate and facts.ending.stage == PLAYING else "points"
    return f"{what}\nwith {game.options.komi:g} komi" if seat and game.options.komi else what


def _spots(
    view: View[Facts],
    board: Points,
    window: Window,
    draft: Draft,
    chains: Mapping[int, set[int]],
    dead: Collection[int],
    territory: Mapping[int, int],
) -> Board:
    grid, marking = view.sight.grid, view.sight.ending.stage == MARKING and bool(view.moves)

    def spot(point: int) -> Spot:
        name = board.names[point]
        it = Spot(*window.centre(point), window.cell, window.cell, MARKS[grid[point]])
        if point not in chains:
            held = f", {COLOURS[territory[point] - BLACK]}'s territory" if point in territory else ""
            it.name, it.choice = f"{name}, empty{held}", name
            it.about = TERRITORY.format(COLOURS[territory[point] - BLACK]) if held else None
            return it
        chain, colour = chains[point], COLOURS[grid[point] - BLACK].lower()
        it.name, it.mark = f"{name}, {'dead ' * (point in dead)}{colour} stone", "ring"
        if marking:
            it.draft = str(draft._replace(flipped=draft.flipped ^ 1 << min(chain)))
        else:
            liberties = counted(len(board.liberties(grid, chain)), "liberty", "liberties")
            it.about, it.choice = f"{counted(len(chain), 'stone')} with {liberties}. {LIBERTIES}", name
        return it

    rows = [[spot(rank * board.size + file) for file in window.files] for rank in reversed(window.ranks)]
    return Board(rows, [str(rank + 1) for rank in reversed(window.ranks)], [FILES[it] for it in window.files])


def _sectors(window: Window, board: Points, draft: Draft) -> list[Drawn]:
    """On a phone the points of a large board are too small to hit, so the first touch closes in."""
    across = board.size // SECTOR
    span = board.size / across
    middles, side = [(n + 0.5) * span - 0.5 for n in range(across)], span * window.cell
    things: list[Drawn] = []
    for rank in reversed(middles):
        for file in middles:
            point = round(rank) * board.size + round(file)
            name, closer = f"Look closer at {board.names[point]}", str(draft._replace(zoom=point))
            things.append(Spot(window.across(file), window.down(rank), side, side, name=name, draft=closer))
    return things


def _buttons(view: View[Facts], draft: Draft, dead: frozenset[int]) -> list[Button]:
    facts = view.sight
    if facts.ending.stage == COUNTED or view.outcome:
        return []
    if facts.ending.stage == PLAYING:
        toggled = str(draft._replace(estimate=not draft.estimate))
        buttons = [Button("Pass", PASS), Button("Estimate territory", draft=toggled, pressed=draft.estimate)]
        return buttons + [Button("Whole board", draft=str(draft._replace(zoom=None)))] * (
            draft.zoom is not None
        )
    dispute = Button("Count every stone as alive" if facts.ending.resumed else "Play on", DISPUTE)
    if dead == proposed(facts):
        return [Button("Accept the count", ACCEPT, primary=True), dispute]
    label = "Offer these marks" if facts.ending.dead is None else "Disagree, with these marks"
    own = Button(label, move=notation.write_marks(facts.grid, dead), primary=True)
    return [own, Button("Undo my marks", draft=str(draft._replace(flipped=0))), dispute]


def _prompt(view: View[Facts], scores: tuple[float, ...], dead: Collection[int], choosing_where: bool) -> str:
    game, facts, outcome = cast(Stones, view.game), view.sight, view.outcome
    if outcome:
        if outcome.reason not in (game.options.scoring, MOVE_LIMIT):
            return ""
        tally = f"on {game.options.scoring}, {max(scores):g} to {min(scores):g}"
        return f"{who(outcome.winners[0])} won {tally}." if outcome.winners else f"A draw {tally}."
    if facts.ending.stage == MARKING:
        if not view.moves:
            return f"{who(facts.mover)} is looking over the dead stones." if view.to_act else ""
        marked = counted(len(dead), "faded stone") if dead else "no stone"
        return f"With {marked} dead, it is {scores[0]:g} to {scores[1]:g}: accept, or touch a group."
    if not view.moves:
        return ""
    touch = "touch the board to look closer" if choosing_where else "touch a point to lay a stone"
    agreeing = game.options.dead_stones == "agree" and not facts.ending.resumed
    if facts.passes:
        return f"{who(1 - facts.mover)} passed: pass too {'to count' if agreeing else 'to end'}, or {touch}."
    if facts.ending.resumed:
        return f"{COLOURS[facts.mover]} to play: capture the stones that you think dead, then pass."
    return f"{COLOURS[facts.mover]} to play: {touch}, or pass."
