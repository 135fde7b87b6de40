import assert from 'node:assert/strict';
import { gridFromRows } from '../../../../src/core/grid';
import { lastCell } from '../../../../src/core/placement';
import { CONTEST_RULES } from '../../../../src/core/rules';
import { draftAfterArrow, DraftSelector, firstDraft } from '../../../../src/webview/preview/drafting';

const grid = gridFromRows(['ABCD', 'EF.H', 'IJKL']);
const FIELD = { grid, rules: CONTEST_RULES };

function dragged(rules, cell, reach) {
  const drafts = [];
  const selector = new DraftSelector((run) => drafts.push(run));
  selector.puzzle = { grid, rules: { ...CONTEST_RULES, ...rules } };
  selector.begin(cell);
  selector.reachTo(reach);
  const { canGrow } = selector;
  selector.submit();
  return [drafts.at(-1).direction, drafts.at(-1).length, canGrow];
}

describe('selecting a new word', () => {
  it('follows a drag past the edge and round again, as far as the rules allow', () => {
    const [start, far] = [
      { row: 0, column: 1 },
      { down: 0.4, right: -9.2 },
    ];
    assert.deepEqual(dragged({}, start, far), ['L', 10, true]);
    assert.deepEqual(dragged({ laps: false }, start, far), ['L', 4, false]);
    assert.deepEqual(dragged({ wrap: false }, start, far), ['L', 2, false]);
    assert.deepEqual(dragged({}, { row: 1, column: 1 }, far), ['L', 3, false]);
  });

  it('starts on a letter in a shaped grid', () => {
    const shaped = { grid: gridFromRows(['..AB', 'CDEF']), rules: CONTEST_RULES };
    const cursors = [undefined, { row: 0, column: 1 }, { row: 5, column: 0 }, { row: 1, column: 1 }];
    const starts = cursors.map((cursor) => firstDraft(shaped, cursor));
    assert.deepEqual(
      starts.map(({ row, column }) => `${row},${column}`),
      ['0,2', '0,2', '0,2', '1,1'],
    );
  });

  it('grows, shrinks and starts again by keyboard', () => {
    const pressed = (keys) =>
      [...keys].reduce(
        (run, key) => draftAfterArrow(FIELD, run, run ? lastCell(grid, run) : { row: 0, column: 1 }, key),
        undefined,
      );
    assert.deepEqual(pressed('LLLLL'), { row: 0, column: 1, direction: 'L', length: 6 });
    assert.deepEqual(pressed('LLLR'), { row: 0, column: 1, direction: 'L', length: 3 });
    assert.deepEqual(pressed('LD'), { row: 0, column: 0, direction: 'D', length: 2 });
  });
});
