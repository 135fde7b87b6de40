// Finds the words of each puzzle, and prints where they are.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Direction {
    int down, right;
    string name;
};

// The directions that a word may take, in the order that they are tried.
const vector<Direction> DIRECTIONS = {{0, 1, "R"}, {1, 0, "D"}, {0, -1, "L"}, {-1, 0, "U"}};
// Whether a word goes on at the opposite edge, and whether it may then use a cell twice.
const bool WRAPS = true;
const bool REUSES_CELLS = true;

const int COUNT_FROM = 1;
const bool BLANK_LINE_BETWEEN = true;
const bool BLANK_LINE_AT_END = true;

void printHeading(int puzzle) {
    cout << "Word search puzzle #" << puzzle << ":" << "\n";
}

void printFound(const string& word, int row, int column, int endRow, int endColumn, const string& direction) {
    cout << direction << " " << row << " " << column << " " << word << "\n";
}

void printAbsent(const string& word) {
    cout << "NOT FOUND " << word << "\n";
}

// `direction` is an index into DIRECTIONS.
struct Placement {
    int row, column, direction;
};

const Placement NOWHERE = {-1, -1, -1};

// The remainder that is never negative.
int wrapped(int index, int size) {
    return (index % size + size) % size;
}

#include "plain_search.h"

// Case doesn't matter in matching, but each word is printed as it was given.
vector<string> inCapitals(vector<string> lines) {
    for (string& line : lines)
        for (char& letter : line)
            if (letter >= 'a') letter -= 'a' - 'A';
    return lines;
}

vector<string> readLines(int count) {
    vector<string> lines(count);
    for (string& line : lines) cin >> line;
    return lines;
}

void solvePuzzle() {
    int rows, columns, wordCount;
    cin >> rows >> columns;
    vector<string> grid = readLines(rows);
    cin >> wordCount;
    vector<string> words = readLines(wordCount);

    vector<Placement> placements = findWords(inCapitals(grid), inCapitals(words));
    for (int index = 0; index < wordCount; index++) {
        const Placement& at = placements[index];
        if (at.row == NOWHERE.row) {
            printAbsent(words[index]);
            continue;
        }
        const Direction& direction = DIRECTIONS[at.direction];
        int steps = words[index].size() - 1;
        int endRow = wrapped(at.row + direction.down * steps, rows);
        int endColumn = wrapped(at.column + direction.right * steps, columns);
        printFound(words[index], at.row + COUNT_FROM, at.column + COUNT_FROM, endRow + COUNT_FROM,
                   endColumn + COUNT_FROM, direction.name);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int puzzles;
    cin >> puzzles;
    for (int puzzle = 1; puzzle <= puzzles; puzzle++) {
        printHeading(puzzle);
        solvePuzzle();
        if (puzzle < puzzles ? BLANK_LINE_BETWEEN : BLANK_LINE_AT_END) cout << "\n";
    }
}
