from collections import Counter
from itertools import chain
from math import gcd

# How far one step in each direction goes down, and how far right.
STEPS = {
    "R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0),
    "DR": (1, 1), "DL": (1, -1), "UR": (-1, 1), "UL": (-1, -1),
}


class Automaton:
    """Aho and Corasick's way to look for many words in one pass over a text.

    A node is a prefix of some word, and node 0 is the empty one. After each letter of the text,
    we are at the longest prefix that ends there. If the next letter doesn't continue it, we fall
    back to its longest suffix that is a prefix too. With the words ABC and BD, the text ABD goes
    to A, to AB, back to B, and on to BD.
    """

    def __init__(self, words):
        """Letters are numbers from 0 to 25."""
        self.next, self.node_of = [[0] * 26], []
        for word in words:
            node = 0
            for letter in word:
                if not self.next[node][letter]:
                    self.next[node][letter] = len(self.next)
                    self.next.append([0] * 26)
                node = self.next[node][letter]
            self.node_of.append(node)

        # Build the falling back into `next`, so that reading a letter is one step.
        self.fallback = [0] * len(self.next)
        self.shortest_first = [child for child in self.next[0] if child]
        for node in self.shortest_first:  # The list grows as we go.
            children, shorter = self.next[node], self.next[self.fallback[node]]
            for letter, child in enumerate(children):
                if child:
                    self.fallback[child] = shorter[letter]
                    self.shortest_first.append(child)
                else:
                    children[letter] = shorter[letter]

    def read_backwards(self, grid, down, right, wraps):
        """Reads all the lines of a grid against a direction. Gives the node that each cell is reached at."""
        if down == 0:
            columns = self.read_backwards(list(zip(*grid)), right, 0, wraps)
            return list(zip(*columns))
        step, reached = self.next, [None] * len(grid)
        row, nodes = (len(grid) - 1 if down > 0 else 0), [0] * len(grid[0])
        # The lines advance side by side, a row at a time.
        while 0 <= row < len(grid):
            nodes = [step[node][letter] for node, letter in zip(nodes, grid[row])]
            # Wrapping lines go round and round, until that no longer makes a prefix longer.
            if nodes == reached[row]:
                break
            reached[row] = nodes
            row = (row - down) % len(grid) if wraps else row - down
            if right > 0:
                nodes = nodes[1:] + [nodes[0] if wraps else 0]
            elif right < 0:
                nodes = [nodes[-1] if wraps else 0] + nodes[:-1]
        return reached


def loop_length(rows, columns, down, right):
    """After how many steps a wrapping word is back where it started."""
    if down and right:
        return rows * columns // gcd(rows, columns)
    return rows if down else columns


def as_numbers(letters):
    return [ord(letter) - ord("A") for letter in letters]


def scan(grid, words, directions, wrap):
    """For each word, how many placements it has, and the first as (row, column, direction) or None.

    The words and the lines are both read backwards, so a match ends on the word's first letter.
    """
    rows, columns = len(grid), len(grid[0])
    grid = [as_numbers(row) for row in grid]
    automaton = Automaton(as_numbers(reversed(word)) for word in words)
    counts, firsts = [0] * len(words), [None] * len(words)
    for direction in directions:
        down, right = STEPS[direction]
        nodes = list(chain.from_iterable(automaton.read_backwards(grid, down, right, wrap != "off")))
        visits = Counter(nodes)
        # A later entry replaces an earlier one, so going backwards leaves each node's first cell.
        first_cell = dict(zip(reversed(nodes), reversed(range(len(nodes)))))
        # Wherever a prefix matches, so does the one that it falls back to.
        for node in reversed(automaton.shortest_first):
            if node in first_cell:
                suffix = automaton.fallback[node]
                visits[suffix] += visits[node]
                first_cell[suffix] = min(first_cell.get(suffix, len(nodes)), first_cell[node])
        for index, node in enumerate(automaton.node_of):
            reuses_cell = wrap == "once" and len(words[index]) > loop_length(rows, columns, down, right)
            if node in first_cell and not reuses_cell:
                counts[index] += visits[node]
                start = divmod(first_cell[node], columns)
                if firsts[index] is None or start < firsts[index][:2]:
                    firsts[index] = (*start, direction)
    return counts, firsts


def find_words(grid, words, directions, wrap):
    """The first (row, column, direction) of each word, or None if it is not in the grid."""
    return scan(grid, words, directions, wrap)[1]
