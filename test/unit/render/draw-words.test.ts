import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isDiagonal } from '../../../src/core/direction';
import { cellOfIndex } from '../../../src/core/grid';
import { cellsOf, coveredBy, edgeCrossings, lastCell, wraps } from '../../../src/core/placement';
import { lineOf, nameLine } from '../../../src/render/crowding';
import { drawEmphasis, drawWords, nestingDepths, placeWords } from '../../../src/render/draw-words';
import { boxAround, boxAt, boxPath, centreOf, overlap, strokesOf } from '../../../src/render/geometry';
import { layOut } from '../../../src/render/layout';
import { colourWords } from '../../../src/render/palette';
import { labelSize, LETTER_SIZE } from '../../../src/render/labels';
import { Axis, CELL } from '../../../src/render/spacing';
import { toMarkup } from '../../../src/render/svg';
import { anyPicture, descendants, withClass } from '../support/any-picture';
import { sweep } from '../support/sweep';

const GRID = { rows: 3, columns: 7 };

function holds(pictures, law) {
  const property = fc.property(pictures, ({ grid, drawings, options }) => {
    const layout = layOut(grid, drawings, options);
    law({ grid, drawings, options, layout, groups: drawWords(grid, drawings, layout) });
  });
  fc.assert(property, sweep(60));
}

function labelsOf(group) {
  return descendants(group)
    .filter(({ tag }) => tag === 'text')
    .map(({ attributes, children: [text] }) => ({
      text,
      box: boxAt(attributes, labelSize(text, attributes['font-size'])),
    }));
}

function pairs(items) {
  return items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b]));
}

function shareCell(grid, a, b) {
  const cells = coveredBy(grid, a.placements);
  return [...coveredBy(grid, b.placements)].some((cell) => cells.has(cell));
}

function pointsOf({ attributes: { d } }) {
  return Array.from(d.matchAll(/([\d.-]+) ([\d.-]+)(?=[A-Z]|$)/g), ([, x, y]) => ({
    x: Number(x),
    y: Number(y),
  }));
}

function lineName({ placements: [placement] }) {
  const line = lineOf(placement);
  return line && nameLine(line);
}

function row(column, length, index = 0) {
  return {
    word: `W${index}`,
    placements: [{ row: 1, column, direction: 'R', length }],
    label: `${index + 1}`,
    colour: 'red',
  };
}

describe('the picture', () => {
  it('cuts a placement into strokes that never wrap and cover its cells in order', () => {
    holds(anyPicture({ mostWords: 1 }), ({ grid, drawings }) => {
      const [placement] = drawings[0].placements;
      const strokes = strokesOf(grid, placement);
      assert.deepEqual(
        strokes.flatMap((stroke) => cellsOf(grid, stroke)),
        cellsOf(grid, placement),
      );
      assert.ok(strokes.every((stroke) => !wraps(grid, stroke)));
      assert.equal(strokes.filter(({ leaves }) => leaves).length, edgeCrossings(grid, placement));
    });
  });

  it('puts no label over a letter or another label, or outside the picture', () => {
    holds(anyPicture(), ({ grid, layout, groups }) => {
      const boxes = groups.flatMap(labelsOf).map(({ box }) => box);
      const letters = Array.from({ length: grid.rows * grid.columns }, (_, index) =>
        boxAt(centreOf(cellOfIndex(grid, index), layout), LETTER_SIZE),
      );
      const corner = { x: layout.columns.startOf(grid.columns), y: layout.rows.startOf(grid.rows) };
      const whole = boxAround([{ x: 0, y: 0 }, corner], layout.margin + 0.1);
      assert.ok(pairs(boxes).every(([a, b]) => !overlap(a, b)));
      for (const box of boxes) {
        assert.ok(letters.every((letter) => !overlap(box, letter)));
        assert.ok(box.x >= whole.x && box.x + box.width <= whole.x + whole.width);
        assert.ok(box.y >= whole.y && box.y + box.height <= whole.y + whole.height);
      }
    });
  });

  it('gives every word of a contest puzzle its number, and its count of wraps', () => {
    const upToThreeDigits = anyPicture({ diagonals: false, mostWords: 150 }).filter(
      ({ drawings }) => drawings[0].label.length < 4,
    );
    holds(upToThreeDigits, ({ grid, drawings, groups }) => {
      for (const [index, { label, placements }] of drawings.entries()) {
        const texts = labelsOf(groups[index]).map(({ text }) => text);
        const crossings = edgeCrossings(grid, placements[0]);
        assert.ok(texts.includes(label), label);
        assert.ok(crossings < 2 || texts.includes(`×${crossings}`), `the wraps of ${label}`);
      }
    });
  });

  it('moves a number along its word when many start in one cell', () => {
    const square = { rows: 12, columns: 12 };
    const drawings = Array.from({ length: 16 }, (_, index) => ({
      ...row(0, 0, 100 + index),
      placements: [{ row: 0, column: 0, direction: 'DR', length: 12 }],
    }));
    const groups = drawWords(square, drawings, layOut(square, drawings, { wrap: false }));
    assert.deepEqual(
      groups.flatMap(labelsOf).map(({ text }) => text),
      drawings.map(({ label }) => label),
    );
  });

  it('keeps capsules on a line unless two of its words share a cell, and never puts those on one track', () => {
    holds(anyPicture(), ({ grid, drawings, layout }) => {
      const overlapping = pairs([...drawings.keys()]).filter(
        ([a, b]) =>
          lineName(drawings[a]) &&
          lineName(drawings[a]) === lineName(drawings[b]) &&
          shareCell(grid, drawings[a], drawings[b]),
      );
      const crowded = new Set(overlapping.map(([a]) => lineName(drawings[a])));
      assert.deepEqual(
        layout.tracks.map(Boolean),
        drawings.map((drawing) => crowded.has(lineName(drawing))),
      );
      for (const [a, b] of overlapping) {
        assert.ok(Math.abs(layout.tracks[a] - layout.tracks[b]) >= layout.textSize);
      }
    });
  });

  it('gives each word of a crowded line its own track, until there are ten', () => {
    const wide = { rows: 3, columns: 30 };
    const tracksFor = (count) => {
      const chain = Array.from({ length: count }, (_, index) => row(index * 2, 3, index));
      const { tracks } = layOut(wide, chain, { wrap: true });
      return new Set(tracks).size;
    };
    assert.deepEqual([3, 9, 10].map(tracksFor), [3, 9, 2]);
  });

  it("keeps a track in its line's gutter, from beside the first letter to beside the last", () => {
    holds(anyPicture({ diagonals: false }), ({ grid, drawings, layout, groups }) => {
      for (const [index, track] of layout.tracks.entries()) {
        const [placement] = drawings[index].placements;
        if (!track || placement.length === 1 || drawings[index].label.length > 2) continue;
        const { axis, index: line } = lineOf(placement);
        assert.ok(track > layout[axis].startOf(line) + CELL && track < layout[axis].startOf(line + 1));
        const along = axis === 'rows' ? 'x' : 'y';
        const isBeside = (point, cell) => Math.abs(point[along] - centreOf(cell, layout)[along]) < CELL / 2;
        assert.ok(isBeside(withClass(groups[index], 'label')[0].children[1].attributes, placement));
        assert.ok(isBeside(pointsOf(withClass(groups[index], 'arrowhead')[0])[0], lastCell(grid, placement)));
        assert.equal(withClass(groups[index], 'crossing').length, Number(wraps(grid, placement)));
      }
    });
  });

  it("keeps a diagonal's band round its letters across widened lines", () => {
    const isInside = ({ x, y }, corners) =>
      corners.filter((a, index) => {
        const b = corners[(index + 1) % corners.length];
        return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
      }).length %
        2 ===
      1;
    holds(anyPicture(), ({ grid, drawings, layout, groups }) => {
      for (const [
        index,
        {
          placements: [placement],
        },
      ] of drawings.entries()) {
        const [band] = withClass(groups[index], 'band');
        if (!band || !isDiagonal(placement.direction)) continue;
        const outlines = band.attributes.d.split(/(?=M)/).map((d) => pointsOf({ attributes: { d } }));
        for (const cell of cellsOf(grid, placement).slice(1, -1)) {
          assert.ok(outlines.some((corners) => isInside(centreOf(cell, layout), corners)));
        }
      }
    });
  });

  it("cuts a gap in a band for each other word's number on its letters' line", () => {
    holds(anyPicture({ diagonals: false }), ({ groups }) => {
      for (const group of groups) {
        const strokes = withClass(group, 'band').flatMap(({ attributes }) => attributes.d.split(/(?=M)/));
        const bands = strokes.map((d) => boxAround(pointsOf({ attributes: { d } })));
        const gaps = group.children.find(({ tag }) => tag === 'clipPath')?.children[0].attributes.d ?? '';
        const crossed = groups
          .filter((other) => other !== group)
          .flatMap(labelsOf)
          .filter(({ box }) => bands.some((band) => overlap(band, box)));
        for (const { box } of crossed) assert.ok(gaps.includes(boxPath(box, box.height / 2)));
      }
    });
  });

  it('moves nothing when a word is cleared, and changes only its neighbours', () => {
    holds(anyPicture(), ({ grid, drawings, layout, groups }) => {
      for (const [index, { neighbours, draw }] of placeWords(grid, drawings, layout).entries()) {
        const group = draw((neighbour) => neighbour !== 0);
        assert.deepEqual(labelsOf(group), labelsOf(groups[index]));
        assert.equal(toMarkup(group) !== toMarkup(groups[index]), neighbours.includes(0));
      }
    });
  });

  it('gives one group a word, with a number in every attribute that needs one', () => {
    holds(anyPicture(), ({ drawings, groups }) => {
      const markup = groups.map(toMarkup).join('');
      assert.equal(markup.match(/data-word/g).length, drawings.length);
      assert.doesNotMatch(markup, /NaN|undefined|Infinity/);
    });
  });

  it('gives words that share a cell different colours', () => {
    holds(anyPicture({ mostWords: 90 }), ({ grid, drawings }) => {
      const hues = colourWords(grid, drawings);
      for (const [a, b] of pairs([...drawings.keys()]).filter(([a, b]) =>
        shareCell(grid, drawings[a], drawings[b]),
      )) {
        assert.notEqual(hues[a].onLight, hues[b].onLight);
        assert.notEqual(hues[a].onDark, hues[b].onDark);
      }
    });
  });

  describe('of a line with more words than there is room for', () => {
    const drawings = Array.from({ length: 12 }, (_, index) => row(0, index + 2, index));
    const layOutIn = (height, words = drawings, openLines = []) =>
      layOut(GRID, words, { wrap: true, room: { width: 1000, height }, openLines });
    const countDrawn = (layout, kind) =>
      drawWords(GRID, drawings, layout).filter((group) => withClass(group, kind).length > 0).length;

    it('narrows its tracks, and then folds some away', () => {
      const summaries = [500, 382, 270, 180].map((height) => {
        const layout = layOutIn(height);
        return [
          layout.isSqueezed,
          countDrawn(layout, 'track'),
          countDrawn(layout, 'band'),
          layout.folds[0]?.more,
        ];
      });
      assert.deepEqual(summaries, [
        [false, 12, 0, undefined],
        [true, 12, 0, undefined],
        [true, 6, 1, 5],
        [true, 0, 1, 11],
      ]);
    });

    it('shows a folded word with its number when it is singled out, and every word when it is opened', () => {
      const emphasis = drawEmphasis(GRID, drawings, 11, layOutIn(180));
      assert.deepEqual([labelsOf(emphasis)[0].text, withClass(emphasis, 'band').length], ['12', 1]);
      assert.equal(countDrawn(layOutIn(180, drawings, ['row 2']), 'track'), 12);
    });

    it('shows a folded word once the others are cleared, and moves no letter', () => {
      const onlyLast = drawings.map((drawing, index) => ({ ...drawing, isCleared: index < 11 }));
      const layout = layOutIn(270, onlyLast);
      assert.deepEqual([layout.hidden.has(11), layout.folds[0].more], [false, 0]);
      assert.deepEqual(layout.rows, layOutIn(270).rows);
    });
  });

  it('nests capsules that run along each other, the longest outermost, and lets crossing ones be', () => {
    const along = [
      { row: 0, column: 1, direction: 'R', length: 3 },
      { row: 0, column: 0, direction: 'L', length: 9 },
      { row: 0, column: 2, direction: 'D', length: 3 },
    ];
    assert.deepEqual(nestingDepths(GRID, along), [1, 0, undefined]);
  });

  it('finds the line at any position of a long axis', () => {
    const gutters = fc.array(
      fc.tuple(fc.oneof(fc.nat(20), fc.nat(100_000)), fc.integer({ min: 20, max: 900 })),
    );
    const law = fc.property(
      gutters,
      fc.integer({ min: -3, max: 25 }),
      fc.nat(99),
      (widened, offset, percent) => {
        const axis = new Axis(new Map(widened));
        for (const index of [offset, ...widened.map(([line]) => line + offset)]) {
          assert.equal(axis.startOf(index + 1) - axis.startOf(index), CELL + axis.gutterOf(index));
          const position = axis.startOf(index) + ((CELL + axis.gutterOf(index)) * percent) / 100;
          assert.ok(Math.abs(axis.indexAt(position) - index - percent / 100) < 1e-6);
        }
      },
    );
    fc.assert(law, { seed: 1 });
  });
});
