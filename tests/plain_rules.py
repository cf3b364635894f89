"""The rules, written again without bitboards, as a check from outside. A board is "x...o...x"."""

import functools


class Rules:
    def __init__(self, rows=3, columns=3, line=3, gravity=False):
        self.columns, self.cells, self.gravity = columns, rows * columns, gravity
        self.lines = [
            [(row + i * down) * columns + column + i * right for i in range(line)]
            for row in range(rows)
            for column in range(columns)
            for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]
            if row + (line - 1) * down < rows and 0 <= column + (line - 1) * right < columns
        ]

    @functools.cache
    def result(self, board):
        """0 while the game goes on, 1 if X has won, 2 if O has, 3 for a draw."""
        for line in self.lines:
            if board[line[0]] != "." and all(board[cell] == board[line[0]] for cell in line):
                return ".xo".index(board[line[0]])
        return 0 if "." in board else 3

    def moves(self, board):
        count = self.columns if self.gravity else self.cells
        return [] if self.result(board) else [m for m in range(count) if board[m] == "."]

    def play(self, board, move):
        assert move in self.moves(board)
        while self.gravity and board[move + self.columns :].startswith("."):
            move += self.columns
        mark = "x" if board.count("x") == board.count("o") else "o"
        return board[:move] + mark + board[move + 1 :]

    def boards_of(self, moves):
        boards = ["." * self.cells]
        for move in moves:
            boards.append(self.play(boards[-1], move))
        return boards

    @functools.cache
    def reachable(self):
        level, boards = {"." * self.cells}, []
        while level:
            boards += sorted(level)
            level = {self.play(board, move) for board in level for move in self.moves(board)}
        return boards

    def live(self):
        return [board for board in self.reachable() if not self.result(board)]


TICTACTOE = Rules()
CONNECT4 = Rules(6, 7, 4, True)


def numbers(board):
    return [".xo".index(mark) for mark in board]


def games_in(text):
    return [[int(move) for move in line.split(",")[:-1]] for line in text.splitlines()]


# Games of Connect Four in which every move loses at once, and the columns that block a line. In the
# first, a block lets the opponent win on top of it. The second has two threats.
LOST_BUT_CAN_BLOCK = [
    ([int(column) - 1 for column in "27752236726633"], [3]),
    ([2, 2, 3, 3, 4], [1, 5]),
]
