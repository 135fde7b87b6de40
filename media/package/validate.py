"""Checks an input, byte for byte. Exits with 42 if it is valid, and otherwise says why not and exits with 43."""
import re
import sys

# The least and the most. None is no limit.
PUZZLES = (1, None)
ROWS = (3, 12)
COLUMNS = (3, 20)
WORDS = (1, None)
WORD_LENGTH = (3, 100)
LETTERS = "A-Z"

DIRECTIONS = ["R", "D", "L", "U"]
# "on": a word goes on at the opposite edge. "once": it does, but uses no cell twice. "off": it can't.
WRAP = "on"
ABSENT_WORDS = False
SEVERAL_PLACEMENTS = False

from automaton import scan

NUMBER = "(0|[1-9][0-9]{0,17})"


def reject(line_number, reason):
    print(f"Line {line_number}: {reason}.", file=sys.stderr)
    sys.exit(43)


class Reader:
    def __init__(self, stream):
        self.stream = stream
        self.line_number = 0

    def line(self, pattern, what):
        """The pattern's groups in the next line, which must hold nothing else and end with LF."""
        self.line_number += 1
        text = self.stream.readline().decode("latin-1")
        match = re.fullmatch(pattern + "\n", text)
        if not match:
            reject(self.line_number, f"expected {what}; found {ascii(text[:40]) if text else 'the end'}")
        return match.groups()

    def within(self, bounds, value, what):
        least, most = bounds
        if value < least or (most is not None and value > most):
            allowed = f"{least} or more" if most is None else f"{least} to {most}"
            reject(self.line_number, f"expected {allowed} {what}; found {value}")
        return value

    def count(self, bounds, what):
        (digits,) = self.line(NUMBER, f"the number of {what}")
        return self.within(bounds, int(digits), what)

    def letters(self, bounds, what):
        (text,) = self.line(f"([{LETTERS}]+)", f"{what} of the letters {LETTERS}")
        self.within(bounds, len(text), f"letters in {what}")
        return text.upper()


def check_puzzle(reader):
    rows, columns = map(int, reader.line(f"{NUMBER} {NUMBER}", "the numbers of rows and columns"))
    reader.within(ROWS, rows, "rows")
    reader.within(COLUMNS, columns, "columns")
    grid = [reader.letters((columns, columns), "a row") for _ in range(rows)]
    words = [reader.letters(WORD_LENGTH, "a word") for _ in range(reader.count(WORDS, "words"))]

    counts, _ = scan(grid, words, DIRECTIONS, WRAP)
    seen = set()
    for line_number, (word, count) in enumerate(zip(words, counts), reader.line_number - len(words) + 1):
        if word in seen:
            reject(line_number, "this word is already in the list")
        if count == 0 and not ABSENT_WORDS:
            reject(line_number, "this word is not in the grid")
        if word == word[::-1] and not SEVERAL_PLACEMENTS:
            reject(line_number, "this word is a palindrome")
        if count > 1 and not SEVERAL_PLACEMENTS:
            reject(line_number, f"this word is in the grid {count} times")
        seen.add(word)


def main():
    reader = Reader(sys.stdin.buffer)
    for _ in range(reader.count(PUZZLES, "puzzles")):
        check_puzzle(reader)
    if reader.stream.read(1):
        reject(reader.line_number + 1, "expected the end of the input")
    sys.exit(42)


main()
