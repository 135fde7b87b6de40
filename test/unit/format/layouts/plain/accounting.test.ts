/** The reader accounts for every line: it reads it as its author meant, or says that it is in doubt. */
import assert from 'node:assert/strict';
import { PRESETS } from '../../../../../src/core/generator/request';
import { rowTexts } from '../../../../../src/core/grid';
import { Random } from '../../../../../src/core/random';
import { generateFile } from '../../../../../src/format/edits/generate-file';
import { readWordList } from '../../../../../src/format/list/word-list';
import { parse } from '../../../../../src/format/parse';
import { hiddenWords, outcomeOf, STYLES, worksheet } from '../../../support/worksheets';

const TUNED_ON = [STYLES.first, STYLES.second, STYLES.third, STYLES.fourth];
const LISTS = TUNED_ON.flatMap(({ lists }) => lists);
const CLUES = [
  '7 days',
  'a pet, or not',
  'The ___ sat',
  'say "hi" twice',
  '#1 at 3, 4',
  'see: above',
  'two  spaces',
  '*bold* - or (not)',
];

/** Checks a law on seeded puzzles of single words. `law` gives the text to name if it does not hold. */
function forAnyPuzzle(law, runs = 200) {
  for (let seed = 1; seed <= runs; seed++) {
    const random = new Random(seed);
    const { rows, words: all } = hiddenWords(random);
    const words = all.filter((word) => /^[a-z]+$/.test(word));
    const gap = random.pick(['', ' ', ',']);
    const written = (some) => some.map((row) => [...row].join(gap)).join('\n');
    const holds = (isTrue, text) => assert.ok(isTrue, `seed ${seed}:\n${text}`);
    if (words.length >= 4) law({ random, rows, words, grid: written(rows), written, holds });
  }
}

const wordsOf = ({ puzzles }) => puzzles[0].words;
const isReported = (text, { problems }, part) =>
  problems.some(({ span }) => text.slice(span.start, span.end).includes(part));

describe('the reader accounts for every line', () => {
  it('reads or reports a skipped line, a title or a comment that holds a word of the grid', () => {
    forAnyPuzzle(({ random, words, grid, holds }) => {
      const word = words.toSorted((a, b) => b.length - a.length)[0];
      const list = words.filter((other) => other !== word).join('\n');
      const below = [
        `# ${word}`,
        `Solutions: ${word}`,
        `Hint: ${word} is in there too.`,
        `Circle ${word} in the grid.`,
        `Name: ${word}`,
      ];
      const text = random.pick([
        `${word}\n\n${grid}\n\n${list}`,
        ...below.map((line) => `${grid}\n\n${list}\n\n${line}`),
      ]);
      const read = parse(text);
      holds(word.length < 5 || wordsOf(read).includes(word) || isReported(text, read, word), text);
    });
  });

  it('takes no line for a word that is unlike the list and not in the grid', () => {
    forAnyPuzzle(({ random, words, grid, holds }) => {
      const remark = random.pick(['Spelling List', 'WELL DONE', 'Mrs Patel', 'Zoekwoorden', 'Have a go']);
      const list = random.pick(LISTS)(words).join('\n');
      const text = `${grid}\n\n${random.pick([`${remark}\n${list}`, `${remark}\n\n${list}`, `${list}\n\n${remark}`])}`;
      holds(wordsOf(parse(text)).join() === words.join(), text);
    });
  });

  it('reads or reports an edge row that looks like a word, a repeat or column letters', () => {
    forAnyPuzzle(({ random, rows, words, written, holds }) => {
      const { length } = rows[0];
      const word = [
        'SPRING',
        'ANIMALS',
        'HOLIDAYS',
        'CHOCOLATE',
        'VEGETABLES',
        'TEMPERATURE',
        'CONSTRUCTION',
        'INTERNATIONAL',
      ][length - 6];
      const isTop = random.below(2) === 0;
      const extra = random.pick([word, rows.at(isTop ? 0 : -1), 'ABCDEFGHIJKLM'.slice(0, length)]);
      // A last row of separated letters can be no word of the list.
      const grid =
        extra === word && !isTop
          ? [...rows, extra].join('\n')
          : written(isTop ? [extra, ...rows] : [...rows, extra]);
      const text = `${grid}\n\n${words.join('\n')}`;
      const { puzzles, problems } = parse(text);
      holds(problems.length > 0 || rowTexts(puzzles[0].grid).join() === rows.join(), text);
    });
  });

  it('gives words or a problem for any text below a grid that is not prose', () => {
    forAnyPuzzle(({ random, words, grid, holds }) => {
      const label = random.pick(['', 'Answers: ', 'Key:\n', 'Week 3 ', 'Solution\n']);
      const listed = random.pick([words, ['quartz', 'zephyr', 'jigsaw']]);
      const text = `${grid}\n\n${label}${random.pick(LISTS)(listed).join('\n')}`;
      const read = parse(text);
      holds(wordsOf(read).length > 0 || read.problems.length > 0, text);
    });
  });

  it('reads a list the same below a grid, in a second file and on its own', () => {
    forAnyPuzzle(({ random, words, grid, holds }) => {
      const heading = random.pick(['', 'Word Bank\n', 'Spelling List\n\n']);
      const list = `${heading}${random.pick(LISTS)(words).join('\n')}${random.pick(['', '\n\nHave fun'])}`;
      const text = `${grid}\n\n${list}`;
      const readings = [
        parse(text).puzzles[0],
        parse(text, { wordListAt: grid.length + 2 }).puzzles[0],
        readWordList(list),
      ];
      holds(
        readings.every(
          (read) => `${read.words}` === `${words}` && `${read.clues}` === `${readings[0].clues}`,
        ),
        text,
      );
    });
  });

  it('gives each clue back exactly as typed, from the puzzle that is made of its list', () => {
    const quoted = (clue) => `"${clue.replaceAll('"', '""')}"`;
    forAnyPuzzle(({ random, words, holds }) => {
      const clues = words.map(() => random.pick(CLUES));
      const [head, write] = random.pick([
        ['', (word, clue) => `${word}: ${clue}`],
        ['word\tclue\n', (word, clue) => `${word}\t${clue}`],
        ['Word,Definition\n', (word, clue) => `${word},${quoted(clue)}`],
        ['clue;word\n', (word, clue) => `${quoted(clue)};${word}`],
      ]);
      const text = head + words.map((word, at) => write(word, clues[at])).join('\n');
      const [puzzle] = parse(
        generateFile({ ...readWordList(text), rules: PRESETS[0].rules, seed: 1 }).text,
      ).puzzles;
      holds(JSON.stringify([puzzle.words, puzzle.clues]) === JSON.stringify([words, clues]), text);
    }, 40);
  });

  it('misreads no worksheet in silence, and takes few remarks for words', () => {
    const seeds = Array.from({ length: 400 }, (_, at) => at + 1);
    const outcomes = seeds.map((seed) => outcomeOf(worksheet(seed, TUNED_ON[seed % TUNED_ON.length]), parse));
    assert.deepEqual(
      seeds.filter((_, at) => outcomes[at] === 'silent'),
      [],
    );
    assert.ok(outcomes.filter((outcome) => outcome === 'remarkAsWord').length <= seeds.length / 20);
  });
});
