"""A bot to start from. Try it with: noughts grade 'cmd:python3 bot.py'"""
import sys

FAVOURITES = [4, 0, 2, 6, 8, 1, 3, 5, 7]  # the centre, the corners, the edges

for line in sys.stdin:
    board = line.strip()  # such as "x...o...x"; X always started
    me = "x" if board.count("x") == board.count("o") else "o"  # for a wiser bot
    cell = next(cell for cell in FAVOURITES if board[cell] == ".")
    print(cell, flush=True)  # without the flush, the answer stays in a buffer
