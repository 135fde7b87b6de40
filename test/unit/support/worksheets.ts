/** Seeded worksheets as teachers write them: a real puzzle, with headings and footers that the reader has no list of. */
import { DIRECTION_SETS } from '../../../src/core/rules';
import { STEPS } from '../../../src/core/direction';
import { solve } from '../../../src/core/puzzle';
import { Random } from '../../../src/core/random';

const WORDS =
  `otter walrus heron badger falcon rabbit spider turtle salmon lizard beaver donkey parrot weasel cat owl fox
  apple lemon mango peach cherry carrot onion garlic pepper radish melon plum fig bean rice bread honey butter
  violin trumpet piano drum flute guitar planet comet orbit rocket galaxy moon star winter autumn cloud thunder
  river valley island desert forest glacier canyon pencil ruler crayon teacher window garden kitchen castle knight
  dragon bridge tunnel engine bicycle tractor anchor circle square answer puzzle name date school friend because
  perro gato caballo ventana maison fromage oiseau blume wasser katze`.split(/\s+/);
const PHRASES = ['ice cream', 'sea lion', 'hot dog', 'polar bear', 'New York', 'Paris', 'X-ray', 'full moon'];
const CLUES = [
  'lives near water',
  'you can eat it',
  'has 4 legs',
  'small, but loud',
  'a noun',
  '7 letters at most',
];

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
const each = (write) => (words) => words.map(write);
const inRows = (size, gap) => (words) =>
  words.flatMap((_, at) => (at % size ? [] : [words.slice(at, at + size).join(gap)]));
const withClues = (gap) => each((word, at) => word + gap + CLUES[at % CLUES.length]);
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');
const parted = (text) => text.split(/\s*\|\s*/);

/** The reader was tuned on the first four. `unseen` measures it on what it has not met, so never tune on that one. */
export const STYLES = {
  first: {
    titles: parted(
      `Animals|SPRING|Week 12|My Word Search|Unit 4 review|AT THE ZOO|Things we like|HOLIDAYS|Les animaux`,
    ),
    headings:
      parted(`Spelling List|Can you find|This week|LOOK FOR THESE|Vocab|Word Bank|Words to find:|Our topic|
      Zoek ze allemaal|Hidden below|List 4|What to look for|CHECKLIST|Tick them off!`),
    footers:
      parted(`Have fun|Good luck!|Well done|Mrs Patel|THE END|Due on Friday|Oak Lane School|Enjoy|Viel Spaß|
      Room 12|Bring this back tomorrow.|Keep going|How many did you get?|turn over`),
    lists: [
      each((word) => word),
      each((word) => word),
      each((word) => `- ${word}`),
      each((word, at) => `${at + 1}. ${word}`),
      each((word, at) => `${'abcdefghijkl'[at]}. ${word}`),
      each((word, at) => `#${at + 1} ${word}`),
      each((word, at) => `${ROMAN[at]}. ${word}`),
      each((word) => `o\t${word}`),
      inRows(99, ', '),
      inRows(3, '\t'),
      withClues(': '),
      withClues('\t'),
    ],
    cellGaps: ['', '', ' ', ' ', ',', '\t'],
  },
  second: {
    titles: parted(
      `Science|OCEANS|Year 3 Homework|Friday Fun|Chapter Two|ALL ABOUT ME|Wochenplan|KITCHEN|Term 2, week 5`,
    ),
    headings:
      parted(`Key Terms|Try to spot|TARGETS|Today we learn|Parole nascoste|Challenge|Set B|Cross out as you go|
      YOUR MISSION|Level 2|Ready?|New this term|Hitta orden|Search terms:`),
    footers:
      parted(`Happy hunting|Bonne chance|Mr Okafor|GREAT JOB|Hand in by Monday|Riverside Primary|Thanks|Class 4B|
      Ask a grown-up for help.|You did it!|see you next week|Sheet 2 of 3|Finished early? Draw one|Bravo`),
    lists: [
      each((word) => word),
      each((word) => `    ${word}`),
      each((word) => `☐ ${word}`),
      each((word) => `* ${word}`),
      each((word, at) => `${at + 1}) ${word}`),
      each((word, at) => `${at + 1} ${word}`),
      each((word, at) => `(${'abcdefghijkl'[at]}) ${word}`),
      each((word, at) => `${ROMAN[at].toUpperCase()}) ${word}`),
      each((word) => `→ ${word}`),
      inRows(99, '; '),
      inRows(4, ', '),
      inRows(2, '     '),
      withClues(' - '),
      withClues(';'),
    ],
    cellGaps: ['', '', ' ', '  ', ';', ' | '],
  },
  third: {
    titles: parted(
      `Minibeasts|WEATHER|Grade 2 Sight Words|Rainy day activity|Sopa|THE ROMANS|Lesson 7: Food|Mots mêlés|Autumn Term`,
    ),
    headings:
      parted(`Spot them all|BANK|Focus sounds|Tricky ones|Group A|Hunt for|Etsi nämä|What is hiding?|Topic vocab|TO DO|
      Day 3|Must know|Glossary|In this puzzle:`),
    footers:
      parted(`Super effort|Ms Lindqvist|NO PEEKING|Return to the tray|Hillview Academy|Cheers|Stuck? Ask a partner.|Week of 3 May|
      Buona fortuna|Colour the border|Nearly there!|over to you|Parent signature|P.T.O.|Homework`),
    lists: [
      each((word) => word),
      each((word) => `\t${word}`),
      each((word) => `${word},`),
      each((word) => `[ ] ${word}`),
      each((word) => `➤ ${word}`),
      each((word) => `___ ${word}`),
      each((word) => `"${word}"`),
      each((word, at) => `${String(at + 1).padStart(2, '0')}. ${word}`),
      each((word, at) => `${at + 1}\t${word}`),
      each((word, at) => `${'ABCDEFGHIJKL'[at]}) ${word}`),
      inRows(99, ' • '),
      inRows(3, ' | '),
      inRows(5, ' / '),
      inRows(2, '\t\t'),
      withClues(' = '),
      withClues(' – '),
      each((word, at) => `${at + 1}. ${word} (${CLUES[at % CLUES.length]})`),
    ],
    cellGaps: ['', '', ' ', '   ', ', ', '|', '\t'],
  },
  fourth: {
    titles: parted(
      `Habitats|SPORTS DAY|Phonics set 5|Brain break|Suchsel|MY TOWN|Unit 9 - Travel|Early finishers|Space`,
    ),
    headings:
      parted(`Seek and circle|CLUES|Star words|Remember these|Round 1|Track down|Ord att hitta|Where are they?|Core terms|
      LIST|Part B|Our spellings|Objectives|You need:`),
    footers:
      parted(`Great work|Dr Haddad|ALL DONE|Glue into your book|Maple Street Elementary|Bye|Need help? Put your hand up.|
      Spring 2|Boa sorte|Check with a friend|Time is up!|keep it neat|Teacher comment|Y4|Merci`),
    lists: [
      each((word) => word),
      each((word) => `  ${word}`),
      each((word) => `${word};`),
      each((word) => `○ ${word}`),
      each((word) => `+ ${word}`),
      each((word) => `⭐ ${word}`),
      each((word) => `${word} ____`),
      each((word) => `**${word}**`),
      each((word, at) => `(${at + 1}) ${word}`),
      each((word, at) => `${at + 1} - ${word}`),
      each((word, at) => `${at + 1}.${word}`),
      each((word, at) => `${'abcdefghijkl'[at]})\t${word}`),
      inRows(99, ' · '),
      inRows(3, '   '),
      inRows(6, ','),
      inRows(4, '; '),
      withClues(' — '),
      withClues(' | '),
      each((word, at) => `• ${word}: ${CLUES[at % CLUES.length]}`),
    ],
    cellGaps: ['', '', ' ', '  ', ',', '; ', '\t'],
  },
  unseen: {
    titles: parted(
      `Volcanoes|BACK TO SCHOOL|Reading club 2|Wet play|Woordzoeker|FOOD CHAINS|Topic 3: Rivers|Just for fun|Music`,
    ),
    headings:
      parted(`Discover|ITEMS|Power words|Practise these|Stage 4|Pick out|Palavras do dia|Seen any?|Maths language|
      GOALS|Column 1|Weekly list|Targets|Locate:`),
    footers:
      parted(`Nice one|Miss Brennan|KEEP TRYING|Put it in your folder|St Mary Juniors|Ciao|Too easy? Time yourself.|
      Block 6|Veel succes|Swap with a neighbour|That is all!|use a pencil|Marked by|Fin|Gracias`),
    lists: [
      each((word) => word),
      each((word) => ` ${word} `),
      each((word) => `${word}\t☐`),
      each((word) => `◆ ${word}`),
      each((word) => `– ${word}`),
      each((word) => `✏️ ${word}`),
      each((word) => `- [ ] ${word}`),
      each((word) => `'${word}',`),
      each((word, at) => `${at + 1}: ${word}`),
      each((word, at) => `${at + 1}.\t${word}`),
      each((word, at) => `${at + 1},${word}`),
      each((word, at) => `(${ROMAN[at]}) ${word}`),
      inRows(99, ' | '),
      inRows(4, '\t'),
      inRows(3, ', '),
      inRows(2, ' * '),
      withClues(' : '),
      withClues('    '),
      each((word, at) => `${at + 1}) ${word} - ${CLUES[at % CLUES.length]}`),
    ],
    cellGaps: ['', '', ' ', ' , ', '|', ';', '\t'],
  },
};

const lettersOf = (word) => word.toUpperCase().replace(/\P{L}/gu, '');

/** A grid, and the words that it hides. Half of all grids are filled with the words' own letters. */
export function hiddenWords(random) {
  const [height, width] = [6 + random.below(8), 6 + random.below(8)];
  const cells = Array.from({ length: height }, () => Array(width).fill(''));
  const hide = (word) => {
    const letters = [...lettersOf(word)];
    for (let tries = 0; tries < 60; tries++) {
      const { down, right } = STEPS[random.pick(DIRECTION_SETS.all)];
      const [row, column] = [random.below(height), random.below(width)];
      const fits = (letter, at) => ['', letter].includes(cells[row + down * at]?.[column + right * at]);
      if (!letters.every(fits)) continue;
      for (const [at, letter] of letters.entries()) cells[row + down * at][column + right * at] = letter;
      return true;
    }
    return false;
  };
  const wanted = new Set();
  for (const size = 5 + random.below(7); wanted.size < size;)
    wanted.add(random.pick(random.below(15) ? WORDS : PHRASES));
  const words = [...wanted].filter(hide);
  const filler = random.below(2) ? 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' : lettersOf(words.join(''));
  return { rows: cells.map((row) => row.map((cell) => cell || random.pick(filler)).join('')), words };
}

/** One in five lists has a word that the grid lacks, which must not be lost among the headings. */
export function worksheet(seed, style = STYLES.first) {
  const random = new Random(seed);
  const chance = (percent) => random.below(100) < percent;
  const { rows, words: hidden } = hiddenWords(random);
  const missing = chance(20)
    ? random.pick([...WORDS, ...PHRASES].filter((word) => !hidden.includes(word)))
    : undefined;
  const listCase = random.pick([(word) => word, (word) => word.toUpperCase(), capitalised]);
  const words = (missing ? hidden.toSpliced(random.below(hidden.length + 1), 0, missing) : hidden).map(
    listCase,
  );

  const gap = (percent) => (chance(percent) ? [''] : []);
  const [cellGap, isLower] = [random.pick(style.cellGaps), chance(20)];
  const grid = rows.map((row) => [...(isLower ? row.toLowerCase() : row)].join(cellGap));
  const title = chance(70) ? [random.pick(style.titles), ...gap(75)] : [];
  const heading = chance(60) ? [random.pick(style.headings), ...gap(30)] : [];
  const footer = chance(50) ? [...gap(85), random.pick(style.footers)] : [];
  const list = [...heading, ...random.pick(style.lists)(words)];
  const [first, second] = chance(15) ? [list, grid] : [grid, list];
  const text = [...title, ...first, ...gap(90), ...second, ...footer, ''].join('\n');
  return {
    text,
    rows,
    words,
    missing: missing && listCase(missing),
    remarks: [...title, ...heading, ...footer].filter(Boolean),
  };
}

/**
 * How `parse` did. A misreading is `silent` unless it brings a problem, or a missing word, that the right reading
 * would not have. `remarkAsWord` is a title, a heading or a footer that was taken for a missing word.
 */
export function outcomeOf({ text, rows, words, missing, remarks }, parse) {
  const { puzzles, problems } = parse(text);
  const notFound = puzzles.flatMap((puzzle) =>
    puzzle.grid ? solve(puzzle).flatMap(({ count }, at) => (count > 0 ? [] : [puzzle.words[at]])) : [],
  );
  const isRemark = (word) => !words.includes(word) && remarks.some((remark) => remark.includes(word));
  if (notFound.some(isRemark)) return 'remarkAsWord';
  const isFlagged = problems.length > 0 || notFound.some((word) => word !== missing);
  const isRight =
    puzzles.length === 1 &&
    puzzles[0].grid?.cells === rows.join('') &&
    puzzles[0].words.join() === words.join();
  if (isRight) return isFlagged ? 'rightWithWarning' : 'right';
  return isFlagged ? 'reported' : 'silent';
}
