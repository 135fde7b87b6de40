/** The game's list of words, which shows each as a word, a clue or a row of blanks until it is found. */
import type { VNode } from 'preact';
import { listStylesOf, showsWord, type GameListStyle, type GameWord } from '../../core/game/game';
import { canBeHinted, hintStep, isUnderWay, tally } from '../../core/game/progress';
import { HINT_STEPS } from '../../core/game/saved-game';
import { letterAt } from '../../core/grid';
import { counted, formatNumber, listedUpTo, shortened } from '../../core/wording';
import { Icon, IconButton } from '../controls';
import { colourOf } from './overlay';
import type { Play } from './state';

/** How many of the words that are not in the grid are named below the list. */
const ABSENT_NAMED = 8;
const BLANKS_SHOWN = 20;
/** A longer word takes a whole line of the list. In a hunt, its length stands beside it. */
const LETTERS_IN_A_COLUMN = { list: 11, hunt: 8 } as const;

const STYLE_NAMES: Readonly<Record<GameListStyle, string>> = {
  words: 'Words',
  clues: 'Clues',
  count: 'Count',
};

interface Props {
  readonly play: Play;
  /** How the list shows its words. A hunt has no list, and so no style. */
  readonly style?: GameListStyle;
  readonly onStyle: (style: GameListStyle) => void;
  readonly onHint: (word: GameWord) => void;
}

/** The words to find, the bonus words found, and what doesn't count. */
export function WordLists(props: Props): VNode {
  const { game, progress, puzzle } = props.play;
  const { mode, goal, absent } = game;
  const bonus = Array.from(progress.found.values(), ({ word }) => word).filter(
    (word) => !goal.includes(word),
  );
  const absentNames =
    mode === 'list' ? listedUpTo(ABSENT_NAMED, absent, shortened) : counted(absent.length, 'listed word');
  const shown = props.style === 'count' ? goal.filter((word) => isKnown(props, word)) : goal;
  const remarks = [
    game.bonus.length > 0 && bonus.length === 0 && 'Other dictionary words in the grid earn a bonus.',
    absent.length > 0 && `Not in the grid, so not counted: ${absentNames}.`,
    puzzle.moreWords > 0 && `The game leaves out the last ${counted(puzzle.moreWords, 'word')} of this list.`,
  ];
  const list = (words: readonly GameWord[]): VNode | false =>
    words.length > 0 && (
      <ul class="word-list">
        {words.map((word) => (
          <Row key={word.pattern} word={word} {...props} />
        ))}
      </ul>
    );
  return (
    <div class="lists">
      {goal.length > 0 && (
        <div class="bar list-heading">
          <h2>{mode === 'list' ? 'Words to find' : 'Hidden words'}</h2>
          {props.style && <StyleChoice {...props} />}
        </div>
      )}
      {list(shown)}
      {shown.length < goal.length && (
        <p>{counted(goal.length - shown.length, shown.length > 0 ? 'more word' : 'word')} to find.</p>
      )}
      {bonus.length > 0 && (
        <h2>{`Bonus: ${counted(bonus.length, 'word')}, ${counted(tally(bonus, progress).score, 'point')}`}</h2>
      )}
      {list(bonus)}
      {remarks.map((text) => text && <p class="remark">{text}</p>)}
    </div>
  );
}

function StyleChoice({ play, style, onStyle }: Props): VNode {
  return (
    <div class="modes" role="group" aria-label="Show">
      {listStylesOf(play.game).map((offered) => (
        <button type="button" aria-pressed={offered === style} onClick={() => onStyle(offered)}>
          {STYLE_NAMES[offered]}
        </button>
      ))}
    </div>
  );
}

/** Whether the player may see the word's spelling. */
function isKnown({ play: { progress }, style }: Props, word: GameWord): boolean {
  const isRevealed = progress.gaveUp || hintStep(progress, word) === HINT_STEPS;
  return progress.found.has(word.pattern) || isRevealed || showsWord(style, word);
}

function Row(props: Props & { readonly word: GameWord }): VNode {
  const { play, word, style, onHint } = props;
  const { game, progress } = play;
  const isFound = progress.found.has(word.pattern);
  const isSpelled = isKnown(props, word);
  const clue = style === 'clues' ? word.clue : undefined;
  const name = isSpelled ? word.word : (clue ?? `a word of ${word.pattern.length} letters`);
  const isLong = style === 'clues' || word.word.length > LETTERS_IN_A_COLUMN[game.mode];
  return (
    <li
      class={`${isFound ? 'found' : 'left'}${isLong ? ' long' : ''}`}
      style={{ '--hue': colourOf(game, word) }}
    >
      <Icon name={isFound ? 'pass-filled' : 'circle-large'} />
      {clue && (
        <span class="clue" dir="auto">
          {clue}
        </span>
      )}
      {isSpelled ? (
        <span class="spelling" dir="auto" title={word.word}>
          {word.word}
        </span>
      ) : (
        <Blanks play={play} word={word} />
      )}
      {isFound && <span class="spoken">, found, </span>}
      {isFound && <span class="points">{formatNumber(word.score)}</span>}
      {isUnderWay(game, progress) && canBeHinted(progress, word) && (
        <IconButton icon="lightbulb" label={`Give a clue to ${name}`} onClick={() => onHint(word)} />
      )}
    </li>
  );
}

/** A hidden word shows its length, and after a hint its first letter. */
function Blanks({ play: { game, progress }, word }: { readonly play: Play; readonly word: GameWord }): VNode {
  const { length } = word.pattern;
  const first = hintStep(progress, word) > 0 ? letterAt(game.grid, word.placement) : '';
  return (
    <span class="spelling">
      <span class="blanks" aria-hidden="true">
        {first + '•'.repeat(Math.min(length, BLANKS_SHOWN) - Number(first !== ''))}
      </span>
      <span class="length">
        {length}
        <span class="spoken">{` letters${first && `, starting with ${first}`}`}</span>
      </span>
    </span>
  );
}
