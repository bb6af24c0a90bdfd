"""fabletop play"""

from pathlib import Path
from typing import Annotated

import typer

from fabletop import registry
from fabletop.cli.arguments import Settings, bot_named, split_setting
from fabletop.cli.completion import bot_levels, game_names
from fabletop.core import AnyGame, BadOption, Entry, counted, listed

OptionalGame = Annotated[
    str | None,
    typer.Argument(metavar="GAME", help="A name from `fabletop list`.", autocompletion=game_names),
]
Opponent = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="Who takes the other seats: a level, or module:Class. Easy if unset.",
        autocompletion=bot_levels,
    ),
]
Seats = Annotated[
    str | None, typer.Option(metavar="A,B", help="Who sits where: me for each person, or a bot's name.")
]


def play(
    game: OptionalGame = None,
    option: Settings = None,
    bot: Opponent = None,
    seats: Seats = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.", readable=False)
    ] = None,
    position: Annotated[str | None, typer.Option(help="Start from this position text.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same deals and dice.")] = None,
    seconds: Annotated[float | None, typer.Option(help="A bot's time for a move; 1 if unset.")] = None,
    effort: Annotated[int | None, typer.Option(help="A repeatable budget, in place of seconds.")] = None,
) -> None:
    """Play in the terminal, against bots or at one keyboard. Type help at the prompt."""
    from fabletop.cli.terminal.keyboard import open_keyboard
    from fabletop.cli.terminal.players import ME, Players, Terms
    from fabletop.cli.terminal.saves import Saves, reopen
    from fabletop.cli.terminal.screen import Screen
    from fabletop.cli.terminal.sitting import Sitting

    terms, screen = Terms(seed, effort, seconds).checked(), Screen()
    wanted = [name.strip() for name in seats.split(",")] if seats is not None else []
    if resume:
        if option or position is not None:
            raise BadOption("A saved game has its own options and position, so --resume takes neither.")
        saved = reopen(resume, registry.find(game) if game else None)
        state, notices, home = saved.state, saved.notices, saved.home
        screen.prepare(state.game)
        state = state if seed is None else state.reseeded(seed)
        wanted = wanted or [name if name == ME else bot or name for name in saved.seats]
    elif game:
        rules = _load(registry.find(game), option or [], len(wanted))
        screen.prepare(rules)
        state, notices, home = rules.start(seed, position), [], None
    else:
        raise BadOption("Name a game, as in `fabletop play tak`, or a saved one with --resume.")
    rules = state.game
    if len(wanted) > rules.players:
        raise BadOption(f"This game has {counted(rules.players, 'seat')}, but --seats names {len(wanted)}.")
    wanted = wanted or [ME]
    other = bot or "easy"
    wanted += [other] * (rules.players - len(wanted))
    found = {it: bot_named(it, rules.entry) for it in dict.fromkeys([*wanted, other]) if it.lower() != ME}
    with Players([found.get(name) for name in wanted], terms) as players:
        saves = Saves(players.names, home, keeps=screen.live)
        Sitting(state, players, screen, open_keyboard(screen), saves).run(notices)


def _load(entry: Entry, settings: list[str], seats: int) -> AnyGame:
    """With seats named, the table is the smallest that holds them."""
    options = {**entry.table_options, **dict(map(split_setting, settings))}
    if seats > max(entry.players):
        counts = listed(map(str, entry.players), "or")
        raise BadOption(f"{entry.title} is for {counts} players, but --seats names {seats}.")
    if seats:
        options.setdefault("players", min(count for count in entry.players if count >= seats))
    return registry.load(entry.name, **options)
