import random

import pytest

import ttt
from ttt import Book, BookEntry, Game, Outcome, Record

# The second game is the first, turned half round.
CLUB = """(;SZ[15]PB[Ann Lee]PW[Bob]DT[2019-05-17]RE[B+R];B[hh];W[ig];B[jj])
(;SZ[15]PB[Bob]PW[Ann Lee]DT[2020-01-02]RE[B+R];B[hh];W[gi];B[ff])
(;SZ[15]PB[Cy]PW[Bob]DT[2021]RE[0];B[hh];W[hg]TE[1]XS[400])"""


def played(moves, size=15):
    game = Game(size)
    for move in moves.split():
        game.move(move)
    return game


def test_moves_come_with_their_results_scores_and_marks():
    book, game = Book(Record.parse(CLUB)), played("h8")
    assert book.moves(game) == [
        BookEntry(game.parse_cell("g9"), 2, 0, 0, 2, None, Outcome.UNKNOWN, False, False),
        BookEntry(game.parse_cell("h9"), 1, 0, 1, 0, 600, Outcome.UNKNOWN, True, False),
    ]
    assert (book.entry(game, "i7").losses, book.entry(game, "a1").games) == (2, 0)
    assert (len(book), book.entry(game).cell, book.entry(played("")).wins) == (3, None, 2)
    lost = Book(Record.parse("(;SZ[3];B[ba]BM[1]XS[0!])")).entry(Game(), "a2")
    assert (lost.score, lost.outcome, lost.is_bad) == (0, Outcome.LOSS, True)


def test_nodes_are_turned_to_fit_the_board():
    record, game = Record.parse(CLUB), played("h8 g9 f6")
    twins = Book(record).nodes(game)
    assert [node for node, _ in twins] == [record.leaf(0), record.leaf(1)]
    for node, symmetry in twins:
        assert [
            game.image(symmetry, cell) for cell in record.replay_to(node).history
        ] == game.history


def test_games_are_listed_and_filtered():
    record, game = Record.parse(CLUB), played("h8")

    def taken(**filters):
        return [record.index(leaf) for leaf in Book(record, **filters).games()]

    assert Book(record).games(game, "i8") == [record.leaf(2)]
    assert len(Book(record).games(game)) == 3
    assert (taken(player="lee ann"), taken(player="Ann", mark=ttt.O)) == ([0, 1], [1])
    assert (taken(since="2020"), taken(until="2019-12")) == ([1, 2], [0])
    with pytest.raises(ttt.ParseError, match="2019-05-17"):
        taken(since="May")
    with pytest.raises(ttt.OffBoardError):
        Book(record).games(game, -1)


def test_long_lists_come_whole():
    record = Record.parse("b2 a1\n" * 5000)
    book, leaves = Book(record), [record.leaf(index) for index in range(5000)]
    assert book.games(Game(), "b2") == leaves
    assert [node for node, _ in book.nodes(played("b2 c3", 3))] == leaves


def test_a_book_is_followed_while_it_lasts_and_takes_a_new_branch():
    record, game = Record.parse("h8 i9"), played("h8 i9")
    book = Book(record, game)
    assert (book.choose(played(""), random.Random(1)), book.choose(game)) == (112, None)
    assert book.add(record.play(record.leaf(0), game.copy(), "j8")) == 1
    assert game.cell_name(book.choose(game)) in ("j8", "h10")


def test_symmetries():
    boards = Game(), Game(4, 3), Game(7, 6, rules=ttt.Rule.GRAVITY)
    assert [len(game.symmetries) for game in boards] == [8, 4, 2]
    assert [Game().image(symmetry, "b3") for symmetry in range(8)] == [1, 1, 7, 7, 3, 3, 5, 5]


def test_a_search_a_book_of_one_tree_and_a_line_that_joins_another():
    record = ttt.Record.parse("(;SZ[9];B[aa];W[bc];B[dd]C[A Quiet move])(;SZ[9];B[dd];W[bc])")
    first, second = record.leaf(0), record.leaf(1)
    assert (list(record.search("move quiet")), list(record.search("loud"))) == ([first], [])
    assert len(ttt.Book(record, node=record.root(first))) == 1
    book, game = ttt.Book(record), record[1]
    game.move("a9")
    assert book.transposition(second, game) == (first, 0)
    game.move("a1")
    assert book.transposition(second, game) is None
