"""Tak against other programs' answers."""

import json

import fabletop


def answers(reference, name):
    return json.loads((reference / "tak" / name).read_text())


def test_real_games_replay_to_their_position_and_result(reference):
    index = answers(reference, "ptn/index.json")
    assert len(index) == 235
    for known in index:
        (record,) = fabletop.read(reference / "tak" / "ptn" / known["file"])
        final, options = record.final, record.game.options
        on_board = record.result if final.outcome else None
        found = (options.size, options.komi, len(record.moves), final.position, on_board)
        fields = ("size", "komi", "moves", "position", "result_on_board")
        assert found == tuple(known[field] for field in fields), known["file"]


def test_generated_games_match_move_count_by_move_count(reference):
    games = answers(reference, "generated.json")
    assert len(games) == 72
    for known in games:
        state = fabletop.load("tak", size=known["size"], komi=known["komi"]).start()
        for move, count in zip(known["moves"].split(), known["legal_counts"], strict=True):
            assert len(state.moves()) == count, state.position
            state = state.replay(move, imported=True)
        assert (state.position, state.record().result) == (known["final_tps"], known["result"])


def test_perft_matches_up_to_200_million(reference):
    counts = [known for known in answers(reference, "perft.json") if known["nodes"] <= 200_000_000]
    assert len(counts) > 80
    for known in counts:
        game = fabletop.load("tak", size=known["size"])
        assert game.perft(game.start(position=known["position"]), known["depth"]) == known["nodes"], known
