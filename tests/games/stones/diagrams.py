import fabletop


def stones(diagram, mover="b", **options):
    """A 9×9 board with the diagram in its bottom left corner."""
    rows = [row.replace(" ", "").ljust(9, ".") for row in diagram.strip().splitlines()]
    rows = ["." * 9] * (9 - len(rows)) + rows
    return fabletop.load("stones", **options).start(0, f"{'/'.join(rows)} {mover}")


def played(state, moves):
    for move in moves.split():
        state = state.play(move.replace("_", " "))
    return state


def board(state):
    return state.position[:-2]


# Each side has two eyes and a wall, and one stone astray in the other's territory: O on B5, X on H5.
FINISHED = """
    . X . X O O . O .
    X X X X X O O O O
    . . . X O O . . .
    . . X X O . O . .
    . O . X O . O X .
    . . X X O . O . .
    . . . X O O . . .
    X X X X X O O O O
    . X . X O O . O .
"""
