// Aho and Corasick's way to look for many words in one pass over a text.
//
// A node is a prefix of some word, and node 0 is the empty one. After each letter of the text, we are at the
// longest prefix that ends there. If the next letter doesn't continue it, we fall back to its longest suffix
// that is a prefix too. With the words ABC and BD, the text ABD goes to A, to AB, back to B, and on to BD.
struct Automaton {
    vector<array<int, 26>> next = vector<array<int, 26>>(1);
    vector<int> fallback, shortestFirst;

    // Gives the node of the whole word.
    int add(const string& word) {
        int node = 0;
        for (char letter : word) {
            if (next[node][letter - 'A'] == 0) {
                next[node][letter - 'A'] = next.size();
                next.emplace_back();
            }
            node = next[node][letter - 'A'];
        }
        return node;
    }

    // Call it after the last word. From then on, `next` has the falling back built in.
    void link() {
        fallback.assign(next.size(), 0);
        shortestFirst = {0};
        for (size_t done = 0; done < shortestFirst.size(); done++) {
            int node = shortestFirst[done];
            for (int letter = 0; letter < 26; letter++) {
                int child = next[node][letter], shorter = node == 0 ? 0 : next[fallback[node]][letter];
                if (child == 0) {
                    next[node][letter] = shorter;
                } else {
                    fallback[child] = shorter;
                    shortestFirst.push_back(child);
                }
            }
        }
    }
};

// Reads every line of the grid against the direction. Gives the node that each cell is reached at, row by row.
vector<int> readBackwards(const vector<string>& grid, const Automaton& automaton, const Direction& direction) {
    int rows = grid.size(), columns = grid[0].size();
    auto isInside = [&](int row, int column) { return row >= 0 && row < rows && column >= 0 && column < columns; };
    vector<int> nodes(rows * columns, -1);
    for (int start = 0; start < rows * columns; start++) {
        int row = start / columns, column = start % columns, node = 0;
        // A line begins at an edge. A wrapping line is a loop, which begins anywhere.
        if (WRAPS ? nodes[start] != -1 : isInside(row + direction.down, column + direction.right)) continue;
        while (isInside(row, column)) {
            node = automaton.next[node][grid[row][column] - 'A'];
            // We go round a loop until that no longer makes a prefix longer.
            if (nodes[row * columns + column] == node) break;
            nodes[row * columns + column] = node;
            row = WRAPS ? wrapped(row - direction.down, rows) : row - direction.down;
            column = WRAPS ? wrapped(column - direction.right, columns) : column - direction.right;
        }
    }
    return nodes;
}

// After how many steps a wrapping word is back where it started.
size_t loopLength(int rows, int columns, const Direction& direction) {
    if (direction.down == 0) return columns;
    int steps = rows;
    while (direction.right != 0 && steps % columns != 0) steps += rows;
    return steps;
}

// The first placement of each word, or NOWHERE. The words and the lines are both read backwards, so a match
// ends on the word's first letter.
vector<Placement> findWords(const vector<string>& grid, const vector<string>& words) {
    int rows = grid.size(), columns = grid[0].size(), cells = rows * columns;
    Automaton automaton;
    vector<int> nodeOf;
    for (const string& word : words) nodeOf.push_back(automaton.add(string(word.rbegin(), word.rend())));
    automaton.link();

    vector<Placement> placements(words.size(), NOWHERE);
    vector<int> bestCell(words.size(), cells);
    for (int direction = 0; direction < (int)DIRECTIONS.size(); direction++) {
        vector<int> nodes = readBackwards(grid, automaton, DIRECTIONS[direction]);
        vector<int> firstCell(automaton.next.size(), cells);
        for (int cell = cells - 1; cell >= 0; cell--) firstCell[nodes[cell]] = cell;
        // Wherever a prefix matches, so does the one that it falls back to.
        for (int rank = automaton.shortestFirst.size() - 1; rank > 0; rank--) {
            int node = automaton.shortestFirst[rank], suffix = automaton.fallback[node];
            firstCell[suffix] = min(firstCell[suffix], firstCell[node]);
        }
        size_t loop = loopLength(rows, columns, DIRECTIONS[direction]);
        for (size_t index = 0; index < words.size(); index++) {
            int cell = firstCell[nodeOf[index]];
            if (cell >= bestCell[index] || (!REUSES_CELLS && words[index].size() > loop)) continue;
            bestCell[index] = cell;
            placements[index] = {cell / columns, cell % columns, direction};
        }
    }
    return placements;
}
