"""One game at one keyboard: whose turn it is, what they typed, and what comes of it."""

import os
import shlex
from collections.abc import Hashable, Sequence
from time import monotonic

from fabletop.bots.entrants import Forfeit
from fabletop.cli.terminal import guide, race
from fabletop.cli.terminal.audience import RECAP, Audience
from fabletop.cli.terminal.keyboard import Keyboard
from fabletop.cli.terminal.menu import Action, Menu
from fabletop.cli.terminal.players import ME, Players
from fabletop.cli.terminal.saves import Saves
from fabletop.cli.terminal.screen import Screen
from fabletop.core import BadOption, BadRecord, FabletopError, IllegalMove, Move, State, Step, quoted, who
from fabletop.hall.booth import reason_for
from fabletop.scene import Desk, Scene, draw, verdict

BOT_PAUSE = 0.4


class Sitting:
    """When several seats act at once, the bots answer first and then each person in turn.

    A timer runs only while its seat has the prompt, so that sharing a keyboard costs nobody their time.
    """

    def __init__(
        self, state: State, players: Players, screen: Screen, keyboard: Keyboard, saves: Saves
    ) -> None:
        self.state, self.game = state, state.game
        self._players, self._screen, self._keyboard, self._saves = players, screen, keyboard, saves
        self._audience = Audience(players.people, screen, keyboard)
        self._chosen: tuple[str, ...] = ()
        self._drafts: dict[int | None, str] = {}
        self._spent: dict[int, float] = {}
        self._before: Scene | None = None
        """The table as the last move by a person left it."""
        screen.names = self.game.seat_names

    def run(self, notices: Sequence[str]) -> None:
        self._greet(notices)
        try:
            while self._players.people or not self.state.outcome:
                self._step()
            self._show(None)
            while self._screen.live:
                self._step()
        except EOFError:
            pass
        finally:
            self._leave()

    def _greet(self, notices: Sequence[str]) -> None:
        entry, you = self.game.entry, "a person" if self._audience.shared else "you"
        self._screen.say(f"{entry.title} · {entry.tagline}", "bold")
        sitters = (you if name == ME else f"{name} bot" for name in self._players.names)
        self._screen.say("; ".join(f"{who(seat)}: {sitter}" for seat, sitter in enumerate(sitters)) + ".")
        self._screen.say("Type help at the prompt for the commands and this game's notation.", "dim")
        for text in (*notices, *(f"· {text}" for text in self._audience.log(self.state)[-RECAP:])):
            self._screen.say(text)

    def _leave(self) -> None:
        if self._audience.secret and self._screen.live and not self.state.outcome:
            self._screen.wipe()
        if self._saves.latest and not self.state.outcome:
            file = str(self._saves.latest)
            where = f'"{file}"' if os.name == "nt" else shlex.quote(file)
            # A line that is left open is not wrapped, so the command can be copied.
            self._screen.say(f"To go on: fabletop play --resume {where}", end="")
            self._screen.say()

    def _step(self) -> None:
        acting = self.state.to_act
        people = [seat for seat in acting if seat in self._players.people]
        if bots := [seat for seat in acting if seat not in people]:
            self._bot_moves(bots[0])
        elif not people:
            self._decide(self._audience.seat)
        elif not (self._waits(people) or self._races(people)):
            self._decide(self._audience.seat if self._audience.seat in people else people[0])

    # The seats' turns.

    def _bot_moves(self, seat: int) -> None:
        alone = len(self.state.to_act) == 1
        try:
            after = self.state.play(self._players.choose(self.state, seat), seat)
        except Forfeit as forfeit:
            for line in "\n".join(getattr(forfeit, "__notes__", ())).splitlines():
                self._screen.say(line, "dim")
            after = self.state.end(reason_for(forfeit), (seat,))
        if self._reach(after) and alone and not after.outcome:
            if self._screen.live and not self._players.people:
                self._before = self._show(None)
            self._screen.pause(BOT_PAUSE)

    def _waits(self, people: Sequence[int]) -> bool:
        """A strict timer with nothing to decide is a pause."""
        timer = self.state.timer
        if not (timer and timer.strict and all(len(self.state.moves(seat)) == 1 for seat in people)):
            return False
        self._keyboard.keys(timer.seconds, lambda key, ms: False)
        self._play_together({seat: timer.defaults[seat] for seat in people})
        return True

    def _races(self, people: Sequence[int]) -> bool:
        timer = self.state.timer
        if not (timer and self._screen.live):
            return False
        scenes = {seat: draw(self.state.view(seat), self._desk(seat)) for seat in people}
        keys = race.assign({seat: race.timed_moves(it) for seat, it in scenes.items()}, self._players.people)
        if not keys or (self._audience.shared and any(scene.private for scene in scenes.values())):
            return False
        self._audience.turn_to(None, self.state)
        self._screen.table(scenes[people[0]])
        for line in race.directions(keys):
            self._screen.say(line)
        racers, answers = {target.seat for target in keys.values()}, dict[int, Move]()

        def pressed(key: str, ms: int) -> bool:
            if key in keys:
                answers.setdefault(keys[key].seat, keys[key].move.replace("{ms}", str(ms)))
            return len(answers) == len(racers)

        self._keyboard.keys(timer.seconds, pressed)
        self._play_together({seat: answers.get(seat, timer.defaults[seat]) for seat in sorted(racers)})
        return True

    def _play_together(self, moves: dict[int, Move]) -> None:
        phase, timer = self._phase(self.state), self.state.timer
        assert timer
        for seat, move in moves.items():
            if seat in self.state.to_act and self._phase(self.state) == phase:
                try:
                    after = self.state.play(move, seat)
                except IllegalMove as error:
                    self._screen.refuse(str(error))
                    after = self.state.play(timer.defaults[seat], seat)
                self._reach(after)

    def _decide(self, seat: int | None) -> None:
        """Show the table and take lines, until something calls for it to be shown again."""
        if not self.state.outcome:
            self._audience.turn_to(seat, self.state)
        view, desk = self.state.view(seat), self._desk(seat)
        menu = Menu(view, draw(view, desk), desk)
        self._show(seat, menu)
        while True:
            text = self._ask(menu)
            if text is None:
                assert self.state.timer and seat is not None
                self._screen.refuse("Time is up.")
                self._move(self.state.timer.defaults[seat], seat)
                return
            try:
                if self._obey(text, menu):
                    return
            except FabletopError as error:
                self._screen.refuse(str(error))

    def _ask(self, menu: Menu) -> str | None:
        seat, timer = menu.view.seat, self.state.timer
        if seat is None or self.state.outcome:
            return self._keyboard.line("", seat, guide.NAMES)
        spent, began = self._spent.get(seat, 0.0), monotonic()
        prompt = " ".join((self.game.seat_names[seat], *self._chosen))
        left = max(0.0, timer.seconds - spent) if timer else None
        text = self._keyboard.line(prompt, seat, [*menu.words, *guide.NAMES], left)
        self._spent[seat] = spent + monotonic() - began
        self._audience.answered()
        return text

    def _show(self, seat: int | None, menu: Menu | None = None) -> Scene:
        scene = menu.scene if menu else draw(self.state.view(seat), self._desk(seat))
        self._audience.secret |= scene.private and self._audience.shared
        if not scene.elements and not self.game.entry.secrets and self.state.position:
            self._screen.say(f"Position: {self.state.position}")
        outcome = self.state.outcome
        self._screen.table(scene, None if outcome else menu, self._before)
        if outcome and scene.prompt != verdict(outcome) and outcome.reason not in scene.prompt:
            self._screen.say(verdict(outcome), "bold")
        if menu and outcome:
            self._screen.say("The game is over. Type save, undo or quit.", "dim")
        elif menu:
            self._screen.menu(menu)
        return scene

    # What a line means. Each gives whether the table is to be shown again.

    def _obey(self, typed: str, menu: Menu) -> bool:
        text, seat, ask = " ".join(typed.split()), menu.view.seat, menu.scene.ask
        if action := None if self.state.outcome else menu.exact(text):
            return self._act(action, menu)
        word, _, rest = typed.strip().removeprefix("/").partition(" ")
        command = guide.ALIASES.get(word.lower(), word.lower())
        if command in (guide.TAKE_WORDS if rest else guide.NAMES):
            return self._command(command, rest.strip(), menu)
        if not text:
            return False
        if text.startswith("/") or seat is None:
            raise BadOption(f"There is no command {quoted(text)}. Type help for them.")
        try:
            after = self.state.play(text, seat)
        except IllegalMove:
            if action := None if self.state.outcome else menu.loosely(text):
                return self._act(action, menu)
            if not (ask and ask.drafts):
                raise
            return self._act(Action("draft", ask.prefix + typed.strip()), menu)
        assert isinstance(after.step, Step)
        # A slip while a move is half made must not play some other move.
        if self._chosen and len(menu.paths.get(after.step.move, ())) == 1:
            raise IllegalMove(f"{quoted(text)} does not carry on this move. Type back to choose again.")
        self._moved(after)
        return True

    def _act(self, action: Action, menu: Menu) -> bool:
        seat = menu.view.seat
        assert seat is not None
        if action.kind == "draft":
            self._drafts[seat] = action.value
            return True
        chosen = (*self._chosen, action.value) if action.value in menu.open else (action.value,)
        if move := action.value if action.kind == "move" else menu.ends(chosen):
            self._move(move, seat)
        else:
            self._chosen = chosen
        return True

    def _command(self, command: str, words: str, menu: Menu) -> bool:
        screen, seat = self._screen, menu.view.seat
        match command:
            case "quit":
                raise EOFError
            case "back":
                self._chosen = ()
            case "undo":
                self._undo()
            case "resign":
                if seat is None or self.state.outcome:
                    raise IllegalMove("The game is over already.")
                self._moved(self.state.end("resigned", (seat,)))
            case "next":
                others = [it for it in self.state.to_act if it in self._players.people and it != seat]
                if seat is None or not others:
                    raise BadOption("Nobody else at this keyboard has a move to make now.")
                self._chosen = ()
                self._audience.turn_to(next((it for it in others if it > seat), others[0]), self.state)
            case "save":
                screen.say(f"Saved as {self._saves.save(self.state, words)}")
            case "moves":
                screen.words(menu.moves or ["There are none."])
            case "log":
                for text in self._audience.log(self.state) or ["Nothing has happened yet."]:
                    screen.say(f"· {text}")
            case "about":
                guide.show_about(screen, menu.scene, words)
            case "sheets":
                guide.show_sheets(screen, menu.scene)
            case "rules":
                guide.show_rules(screen, self.game.entry)
            case "help":
                guide.show_help(screen, self.game.entry)
        return command in ("board", "back", "undo", "resign", "next")

    def _undo(self) -> None:
        at = self.state
        while at.previous is not None:
            if at.revealed:
                raise IllegalMove("There is no move to take back since something was last revealed.")
            step = at.step
            resigned = at.outcome and not isinstance(step, Step) and at.outcome.reason == "resigned"
            if resigned or (isinstance(step, Step) and step.seat in self._players.people):
                then = self.state.record().at(len(at.previous.record().moves))
                self.state, self._chosen, self._before, self._spent = then, (), None, {}
                self._screen.say("· The move was taken back.")
                self._keep()
                return
            at = at.previous
        raise IllegalMove("There is no move to take back.")

    # The game's course.

    def _move(self, move: Move, seat: int) -> None:
        self._moved(self.state.play(move, seat))

    def _moved(self, after: State) -> None:
        """With two people the last move is marked, and against bots their answers to it."""
        marked_from = self.state if self._audience.shared else after
        self._before = draw(marked_from.view(None), Desk(shared=self._audience.shared))
        self._audience.notice(after)
        self._reach(after)

    def _reach(self, after: State) -> bool:
        """Gives whether the seat on show was told anything."""
        phase = self._phase(after)
        if phase is None or phase != self._phase(self.state) or not self.state.timer:
            self._spent = {}
        self.state, self._chosen = after, ()
        told = self._audience.hear(after)
        if self._players.people:
            self._keep()
        if told and any(event.hold for event in after.events(None)):
            self._screen.pause(BOT_PAUSE)
        return told

    def _keep(self) -> None:
        try:
            self._saves.keep(self.state)
        except BadRecord as error:
            self._screen.refuse(f"{error} The game is kept only if you type save.")

    def _phase(self, state: State) -> Hashable:
        return None if state.outcome else self.game.phase(state.facts)

    def _desk(self, seat: int | None) -> Desk:
        return Desk("wide", self._chosen, self._drafts.get(seat, ""), self._audience.shared)
