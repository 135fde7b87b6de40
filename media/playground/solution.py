# A solution to Loopy Word Search, with one bug.
# To test it, press Ctrl+Alt+Enter
# (Cmd+Option+Enter on a Mac).

STEPS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}


def spells(grid, word, row, column, direction):
    rows, columns = len(grid), len(grid[0])
    down, right = STEPS[direction]
    for index, letter in enumerate(word):
        r = row + down * index
        c = column + right * index
        if c >= columns or grid[r % rows][c % columns] != letter:
            return False
    return True


def find(grid, word):
    for row in range(len(grid)):
        for column in range(len(grid[0])):
            for direction in STEPS:
                if spells(grid, word, row, column, direction):
                    return f"{direction} {row + 1} {column + 1} {word}"
    return f"NOT FOUND {word}"


for puzzle in range(1, int(input()) + 1):
    rows, columns = map(int, input().split())
    grid = [input() for _ in range(rows)]
    print(f"Word search puzzle #{puzzle}:")
    for _ in range(int(input())):
        print(find(grid, input()))
    print()
