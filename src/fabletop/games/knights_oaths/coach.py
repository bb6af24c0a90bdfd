"""Why a card or a square is refused, and what is to be said for a move: its odds, and the oaths it keeps."""

from typing import cast

from fabletop.core import Move, View, counted, listed
from fabletop.games.knights_oaths.facts import CHALLENGE, ITEM, LOOP, TRAP, Feat, Quest
from fabletop.games.knights_oaths.honour import SUCCESSES, deeds_of, met, pool, stakes, way_of
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.games.knights_oaths.vocabulary import WAYS
from fabletop.kit.words import capital, signed
from fabletop.scene import open_choices


def why_not(view: View[Quest], choices: tuple[str, ...]) -> str | None:
    game, quest, seat, touched = cast(KnightsOaths, view.game), view.sight, view.seat, choices[-1]
    if seat is None or touched in open_choices(view):
        return None
    if touched in quest.knights[seat].hand:
        return game.refusal(quest, seat, f"use {touched}")
    if touched in game.cards.oaths and quest.stage == "draft":
        return game.refusal(quest, seat, f"swear {touched}")
    if touched in WAYS and quest.encounter and quest.encounter.way:
        return f"The way is chosen already: it is {quest.encounter.way.capitalize()}."
    if (touched.partition(" ")[0], quest.stage) in (("enter", "ride"), ("go", "halt")):
        return game.refusal(quest, seat, touched)
    return None


def reason(view: View[Quest], move: Move) -> str | None:
    """The plain fact first, and then what the knight's oaths make of it."""
    game, quest = cast(KnightsOaths, view.game), view.sight
    assert view.seat is not None
    if move.startswith("drop"):
        return None
    feats = deeds_of(game.cards, quest, view.seat, move)
    clauses = [_fact(game, quest, move), _kept(game, quest, view.seat, feats, "it keeps")]
    if move in WAYS:
        won = [met(game.cards, quest, SUCCESSES[way_of(move)])]
        clauses.append(_kept(game, quest, view.seat, won, "success keeps"))
    said = "; ".join(filter(None, clauses))
    return f"{capital(said)}." if said else None


def _kept(game: KnightsOaths, quest: Quest, seat: int, feats: list[Feat], opening: str) -> str:
    oaths = [
        f"“{game.cards.oaths[id].name}” ({signed(points)})"
        for id, points in stakes(game.cards, quest, seat, feats)
        if points > 0
    ]
    return f"{opening} {listed(oaths)}" if oaths else ""


def _fact(game: KnightsOaths, quest: Quest, move: Move) -> str:
    cards, knight = game.cards, quest.knight
    match move.split():
        case ["face" | "flee" | "fell"] if quest.encounter:
            return f"it succeeds {pool(cards, quest.encounter, way_of(move)).chance:.0%} of the time"
        case "swear", id:
            oath = cards.oaths[id]
            return f"it {'gives' if oath.worth > 0 else 'costs'} {oath.rule[1:-1]}"
        case "use", id, *_:
            return f"its card says: “{cards.items[id].rule[:-1]}”"
        case "go", squares:
            square = (knight.square + int(squares)) % len(LOOP)
            if LOOP[square] == CHALLENGE and square not in quest.vanished:
                return "it meets a challenge, where most honour is won"
            lands = {ITEM: "it finds an item", TRAP: ""}
            return lands.get(LOOP[square], "it rides on to a safe square")
        case ["enter"]:
            return f"overcoming the Final Challenge gains {game.options.prize} honour and ends the journey"
        case ["bear"] if (spare := game.options.marks - knight.marks - 1) > 0:
            return f"you keep your items, and stay {counted(spare, 'mark')} short of going back to the start"
        case "pay", _:
            last = knight.marks + 1 >= game.options.marks
            return "another mark would send you back to the start" if last else "it spares you a mark"
        case ["pass"]:
            return "it saves your items for later"
    return ""
