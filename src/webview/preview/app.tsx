/** The preview page's root component: the header, any note about the file, the board and the panes beside it. */
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Picture, PreviewContent } from '../../protocol/preview';
import { BoardSlot, Button, IconButton, Note, PageHeader } from '../controls';
import { ChosenWord } from './chosen-word';
import { checkDraft } from './drafting';
import { foundEntries, listedEntries } from './entries';
import { NewWordForm } from './new-word-form';
import { AnswersPane, DictionaryPane } from './panes';
import type { PictureBoard } from './picture-board';
import type { Channels, PaneProps } from './reducer';
import { isGridBroken, pictureOf, type PreviewState, type TabName } from './state';

interface Props extends Omit<Channels, 'point'> {
  readonly state: PreviewState;
  readonly pictureBoard: PictureBoard;
}

const TABS: readonly { readonly name: TabName; readonly label: string }[] = [
  { name: 'answers', label: 'Word list' },
  { name: 'dictionary', label: 'Dictionary' },
];

export function App(props: Props): VNode | null {
  const { state, pictureBoard, send } = props;
  const { content } = state;
  if (!content) return null;
  const picture = pictureOf(state);
  return (
    <>
      <PageHeader
        title={picture?.title ?? content.fileName}
        summary={picture?.summary ?? ''}
        place={content.place}
        board={pictureBoard.board}
        onMove={(move) => send({ type: 'move', move })}
      >
        <IconButton
          icon="export"
          label="Export or print"
          disabled={!picture || !content.view.picture}
          onClick={() => send({ type: 'export' })}
        />
      </PageHeader>
      <main>
        <div role="status">
          <StatusNote {...props} content={content} />
        </div>
        {picture && <Stage {...props} content={content} picture={picture} />}
      </main>
    </>
  );
}

/** The note that says why the picture is missing or out of date, if it is. */
function StatusNote({ state, content, send }: Props & { readonly content: PreviewContent }): VNode | null {
  const { view, isBeingPlayed, whyUnchecked, whyMissing } = content;
  if (whyMissing !== undefined) return <Note icon="info" text={whyMissing} />;
  if (state.isChecking) return <Note icon="info" text="The file is being checked." />;
  if (isBeingPlayed)
    return <Note icon="eye-closed" text="This puzzle is being played. Close the game to see its answers." />;
  if (view.picture?.hasWrongRowCount)
    return (
      <Note
        icon="warning"
        text="The number of rows is not the one in the size line, so some words may not be drawn."
      />
    );
  if (view.picture) return null;
  const kept = pictureOf(state) ? ' This is the last good picture.' : '';
  if (whyUnchecked) {
    return (
      <Note icon="warning" text={whyUnchecked + kept}>
        <Button kind="link" onClick={() => send({ type: 'checkAgain' })}>
          Check again
        </Button>
      </Note>
    );
  }
  if (!view.gridError)
    return (
      <Note
        icon="info"
        text={`There is no puzzle in this file.${kept || ' Type or paste a grid of letters.'}`}
      />
    );
  return (
    <Note icon="warning" text={`Line ${view.gridError.line + 1}: ${view.gridError.message}${kept}`}>
      <Button kind="link" onClick={() => send({ type: 'revealGridError' })}>
        Go to the mistake
      </Button>
    </Note>
  );
}

/** The board, and beside it the tabs and either the new word's form or the chosen word's table. */
function Stage({
  content,
  picture,
  pictureBoard,
  ...props
}: Props & { readonly content: PreviewContent; readonly picture: Picture }): VNode {
  const { choices, search, draft: run, cursorCell, spotlight } = props.state;
  const { tab, cleared, filter, order, finds, clearedFinds, openLines } = choices;
  const entries = useMemo(
    () =>
      tab === 'answers'
        ? listedEntries(picture, content.mistakes, cleared)
        : foundEntries(picture, search.found ?? [], { filter, order, finds, clearedFinds }),
    [picture, content.mistakes, tab, cleared, search.found, filter, order, finds, clearedFinds],
  );
  const isBroken = isGridBroken(props.state);
  const draft = useMemo(() => run && checkDraft(picture, run, isBroken), [picture, run, isBroken]);
  const chosen = entries.find(({ id }) => id === choices.chosen);
  useLayoutEffect(() =>
    pictureBoard.show({ picture, entries, openLines, chosen, draft, cursorCell, spotlight }),
  );

  const pane = { ...props, picture, entries, point: pictureBoard.point };
  const classes = [
    'stage',
    !content.view.picture && 'stale',
    choices.dimUnused && tab === 'answers' && 'dim-unused',
  ];
  return (
    <div class={classes.filter(Boolean).join(' ')}>
      <BoardSlot board={pictureBoard.board} />
      <div class="beside">
        <Tabs {...pane} />
        {draft ? <NewWordForm {...pane} draft={draft} /> : chosen && <ChosenWord {...pane} entry={chosen} />}
      </div>
    </div>
  );
}

/** Switches between the two panes. A judge's input has no tabs until the dictionary is asked for. */
function Tabs(props: PaneProps): VNode {
  const { state, picture, dispatch } = props;
  const { tab } = state.choices;
  const hasTabs = !picture.isJudgeInput || state.search.id > 0;
  const select = (name: TabName): void => dispatch({ type: 'set', changes: { tab: name } });
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = tab === 'answers' ? 'dictionary' : 'answers';
    select(other);
    document.getElementById(`tab-${other}`)?.focus();
  };
  return (
    <div class="side">
      {hasTabs && (
        <div role="tablist" onKeyDown={onKeyDown}>
          {TABS.map(({ name, label }) => (
            <button
              key={name}
              type="button"
              class="tab"
              role="tab"
              id={`tab-${name}`}
              aria-selected={name === tab}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => select(name)}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      <div {...(hasTabs && { role: 'tabpanel', 'aria-labelledby': `tab-${tab}` })}>
        {tab === 'answers' ? <AnswersPane {...props} /> : <DictionaryPane {...props} />}
      </div>
    </div>
  );
}
