import type { ComponentChildren, VNode } from 'preact';
import type { CollectionPlace, NavigationStep } from '../protocol/navigation';
import type { Board } from './board/board';
import { Button, IconButton } from './controls';

interface PageHeaderProps {
  readonly title: string;
  readonly summary: string;
  readonly place: CollectionPlace;
  readonly board: Board;
  readonly onMove: (move: NavigationStep) => void;
  /** More tools, after those for zoom. */
  readonly children?: ComponentChildren;
}

/** The top of a page: which puzzle this is, the way to the others, and zoom. */
export function PageHeader({ title, summary, place, board, onMove, children }: PageHeaderProps): VNode {
  const disabled = !place.hasOthers;
  return (
    <header>
      <div>
        <h1 dir="auto">{title}</h1>
        <nav class="tools" aria-label="Puzzles">
          <IconButton
            icon="chevron-left"
            label="Previous"
            disabled={disabled}
            onClick={() => onMove('previous')}
          />
          <span class="place" role="status">
            {place.label}
          </span>
          <IconButton icon="chevron-right" label="Next" disabled={disabled} onClick={() => onMove('next')} />
          <Button kind="flat" disabled={disabled} onClick={() => onMove('random')}>
            Random
          </Button>
        </nav>
      </div>
      <div>
        <p class="summary">{summary}</p>
        <div class="tools">
          <IconButton icon="zoom-out" label="Zoom out" onClick={() => board.zoomBy(-1)} />
          <IconButton icon="screen-full" label="Fit to the panel" onClick={() => board.setZoom('whole')} />
          <IconButton icon="zoom-in" label="Zoom in" onClick={() => board.zoomBy(1)} />
          {children}
        </div>
      </div>
    </header>
  );
}
