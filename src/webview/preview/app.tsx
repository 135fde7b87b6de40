import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Picture, PreviewContent } from '../../protocol/preview';
import { BoardSlot, Button, IconButton, Note } from '../controls';
import { PageHeader } from '../page-header';
import { ChosenWord } from './chosen-word';
import { checkDraft } from './drafting';
import { foundEntries, listedEntries } from './entries';
import { NewWordForm } from './new-word-form';
import type { Channels } from './page';
import type { PictureBoard } from './picture-board';
import { isGridBroken, pictureOf, type PreviewState } from './state';
import { Tabs } from './tabs';

interface Props extends Omit<Channels, 'point'> {
  readonly state: PreviewState;
  readonly pictureBoard: PictureBoard;
}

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
          <WhyNotFresh {...props} content={content} />
        </div>
        {picture && <Stage {...props} content={content} picture={picture} />}
      </main>
    </>
  );
}

function WhyNotFresh({ state, content, send }: Props & { readonly content: PreviewContent }): VNode | null {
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
