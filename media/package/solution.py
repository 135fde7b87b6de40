"""Finds the words of each puzzle, and prints where they are."""
import sys

# The directions that a word may take, in the order that they are tried.
DIRECTIONS = ["R", "D", "L", "U"]
# "on": a word goes on at the opposite edge. "once": it does, but uses no cell twice. "off": it can't.
WRAP = "on"

HEADING = "Word search puzzle #{puzzle}:"
FOUND = "{direction} {row} {column} {word}"
ABSENT = "NOT FOUND {word}"
DIRECTION_NAMES = {}
COUNT_FROM = 1
BLANK_LINE = "after"

from plain_search import STEPS, find_words


def describe(grid, word, placement):
    """The line of output for one word."""
    if placement is None:
        return ABSENT.format(word=word)
    row, column, direction = placement
    down, right = STEPS[direction]
    end_row = (row + down * (len(word) - 1)) % len(grid)
    end_column = (column + right * (len(word) - 1)) % len(grid[0])
    return FOUND.format(
        word=word,
        direction=DIRECTION_NAMES.get(direction, direction),
        row=row + COUNT_FROM, column=column + COUNT_FROM,
        endRow=end_row + COUNT_FROM, endColumn=end_column + COUNT_FROM,
    )


def solve(grid, words):
    # Case doesn't matter in matching, but each word is printed as it was given.
    letters, wanted = [row.upper() for row in grid], [word.upper() for word in words]
    placements = find_words(letters, wanted, DIRECTIONS, WRAP)
    return [describe(grid, word, placement) for word, placement in zip(words, placements)]


def main():
    tokens = iter(sys.stdin.read().split())
    output = []
    puzzles = int(next(tokens))
    for puzzle in range(1, puzzles + 1):
        rows, _columns = int(next(tokens)), int(next(tokens))
        grid = [next(tokens) for _ in range(rows)]
        words = [next(tokens) for _ in range(int(next(tokens)))]
        if HEADING is not None:
            output.append(HEADING.format(puzzle=puzzle))
        output += solve(grid, words)
        if BLANK_LINE == "after" or (BLANK_LINE == "between" and puzzle < puzzles):
            output.append("")
    sys.stdout.buffer.write("".join(line + "\n" for line in output).encode("utf-8"))


main()
