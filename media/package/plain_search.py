# How far one step in each direction goes down, and how far right.
STEPS = {
    "R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0),
    "DR": (1, 1), "DL": (1, -1), "UR": (-1, 1), "UL": (-1, -1),
}


def spells(grid, word, start_row, start_column, direction, wrap):
    """Whether the word can be read from this cell in this direction."""
    rows, columns = len(grid), len(grid[0])
    down, right = STEPS[direction]
    row, column = start_row, start_column
    for index, letter in enumerate(word):
        if wrap != "off":
            row, column = row % rows, column % columns
        elif not (0 <= row < rows and 0 <= column < columns):
            return False
        # The first cell that a word could use twice is the one that it started on.
        if wrap == "once" and index > 0 and (row, column) == (start_row, start_column):
            return False
        if grid[row][column] != letter:
            return False
        row, column = row + down, column + right
    return True


def find_word(grid, word, directions, wrap):
    for row, letters in enumerate(grid):
        for column, letter in enumerate(letters):
            if letter == word[0]:
                for direction in directions:
                    if spells(grid, word, row, column, direction, wrap):
                        return row, column, direction
    return None


def find_words(grid, words, directions, wrap):
    """The first (row, column, direction) of each word, or None if it is not in the grid."""
    return [find_word(grid, word, directions, wrap) for word in words]
