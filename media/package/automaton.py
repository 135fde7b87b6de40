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
        self.children, self.depth, self.node_of = [{}], [0], []
        for word in words:
            node = 0
            for letter in word:
                if letter not in self.children[node]:
                    self.children[node][letter] = len(self.children)
                    self.children.append({})
                    self.depth.append(self.depth[node] + 1)
                node = self.children[node][letter]
            self.node_of.append(node)

        self.fallback = [0] * len(self.children)
        self.shortest_first = list(self.children[0].values())
        for node in self.shortest_first:  # The list grows as we go.
            for letter, child in self.children[node].items():
                self.fallback[child] = self.read(letter, self.fallback[node])[0]
                self.shortest_first.append(child)

    def read(self, text, node=0):
        """The node that we are at after each letter."""
        children, fallback, nodes = self.children, self.fallback, []
        for letter in text:
            while node and letter not in children[node]:
                node = fallback[node]
            node = children[node].get(letter, 0)
            nodes.append(node)
        return nodes

    def read_loop(self, text):
        """As `read`, for a text that goes round and round, so that a word may run past its end."""
        nodes = self.read(text)
        position, node = 0, nodes[-1]
        # Go round again, until that no longer makes a prefix longer.
        while True:
            node = self.read(text[position], node)[0]
            if node == nodes[position]:
                return nodes
            nodes[position] = node
            position = (position + 1) % len(text)


def loop_length(rows, columns, down, right):
    """After how many steps a wrapping word is back where it started."""
    if down and right:
        return rows * columns // gcd(rows, columns)
    return rows if down else columns


def lines(rows, columns, down, right, wrap):
    """Splits the grid into lines in one direction. A cell is numbered row * columns + column."""
    if wrap != "off":
        length = loop_length(rows, columns, down, right)
        for start in range(rows * columns // length):
            row, column = (0, start) if down else (start, 0)
            yield [(row + down * i) % rows * columns + (column + right * i) % columns for i in range(length)]
        return
    first_row, first_column = (0 if down > 0 else rows - 1), (0 if right > 0 else columns - 1)
    starts = {(first_row, column) for column in range(columns) if down}
    starts |= {(row, first_column) for row in range(rows) if right}
    for row, column in starts:
        rows_ahead = rows - abs(row - first_row) if down else columns
        columns_ahead = columns - abs(column - first_column) if right else rows
        yield [(row + down * i) * columns + column + right * i for i in range(min(rows_ahead, columns_ahead))]


def scan(grid, words, directions, wrap):
    """For each word, how many placements it has, and the first as (row, column, direction) or None.

    The words and the lines are both read backwards, so a match ends on the word's first letter.
    """
    rows, columns, letters = len(grid), len(grid[0]), "".join(grid)
    automaton = Automaton(word[::-1] for word in words)
    read = automaton.read if wrap == "off" else automaton.read_loop
    counts, firsts = [0] * len(words), [None] * len(words)
    for direction in directions:
        down, right = STEPS[direction]
        visits, first_cell = [0] * len(automaton.depth), [len(letters)] * len(automaton.depth)
        for cells in lines(rows, columns, -down, -right, wrap):
            for cell, node in zip(cells, read([letters[cell] for cell in cells])):
                visits[node] += 1
                if cell < first_cell[node]:
                    first_cell[node] = cell
        # Wherever a prefix matches, so does the one that it falls back to.
        for node in reversed(automaton.shortest_first):
            if visits[node]:
                suffix = automaton.fallback[node]
                visits[suffix] += visits[node]
                first_cell[suffix] = min(first_cell[suffix], first_cell[node])
        for index, node in enumerate(automaton.node_of):
            reuses_cell = wrap == "once" and automaton.depth[node] > loop_length(rows, columns, down, right)
            if visits[node] and not reuses_cell:
                counts[index] += visits[node]
                start = divmod(first_cell[node], columns)
                if firsts[index] is None or start < firsts[index][:2]:
                    firsts[index] = (*start, direction)
    return counts, firsts


def find_words(grid, words, directions, wrap):
    """The first (row, column, direction) of each word, or None if it is not in the grid."""
    return scan(grid, words, directions, wrap)[1]
