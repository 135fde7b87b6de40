// Whether the word can be read from this cell in this direction.
bool spells(const vector<string>& grid, const string& word, int startRow, int startColumn, const Direction& direction) {
    int rows = grid.size(), columns = grid[0].size();
    int row = startRow, column = startColumn;
    for (size_t index = 0; index < word.size(); index++) {
        if (row < 0 || row >= rows || column < 0 || column >= columns) {
            if (!WRAPS) return false;
            row = wrapped(row, rows);
            column = wrapped(column, columns);
        }
        // The first cell that a word could use twice is the one that it started on.
        if (!REUSES_CELLS && index > 0 && row == startRow && column == startColumn) return false;
        if (grid[row][column] != word[index]) return false;
        row += direction.down;
        column += direction.right;
    }
    return true;
}

Placement findWord(const vector<string>& grid, const string& word) {
    int rows = grid.size(), columns = grid[0].size(), directions = DIRECTIONS.size();
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (grid[row][column] == word[0])
                for (int direction = 0; direction < directions; direction++)
                    if (spells(grid, word, row, column, DIRECTIONS[direction])) return {row, column, direction};
    return NOWHERE;
}

// The first placement of each word, or NOWHERE.
vector<Placement> findWords(const vector<string>& grid, const vector<string>& words) {
    vector<Placement> placements;
    for (const string& word : words) placements.push_back(findWord(grid, word));
    return placements;
}
