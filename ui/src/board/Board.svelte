<!-- The live board: the picture, its previews, and the buttons that play. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { app } from '../backend/app.svelte';
  import type { BoardView } from '../backend/bindings';
  import { isMotionReduced } from '../design/appearance.svelte';
  import { announce } from '../feedback/announcements.svelte';
  import { cue } from '../feedback/cue';
  import { t } from '../i18n/language.svelte';
  import { bindKeys } from '../navigation/keys.svelte';
  import BoardCells from './BoardCells.svelte';
  import BoardGuides from './BoardGuides.svelte';
  import BoardPicture from './BoardPicture.svelte';
  import { centreOf, geometryOf, SIDE } from './geometry';
  import { narrateMoves } from './narration.svelte';
  import { cellName, positionText } from './speech';
  import { wild } from './wild.svelte';

  interface Props {
    board: BoardView;
    /** Gets every chosen move, legal or not, in notation. Resolves to whether it was played. */
    onplay: (move: string) => Promise<boolean>;
    /** False while it is not a person's turn: nothing is previewed. */
    active?: boolean;
    /** Moves to point at. */
    pointed?: string[];
    takesArrows?: boolean;
    /** More for screen readers to say about some cells, by their index. */
    remarks?: Record<number, string>;
    /** More SVG, drawn on top in the units of `geometry.ts`. */
    children?: Snippet;
  }

  let {
    board,
    onplay,
    active = true,
    pointed = [],
    takesArrows = true,
    remarks = {},
    children,
  }: Props = $props();

  const DOUBLE_CLICK_MILLISECONDS = 350;

  const marks = $derived(board.cells.map((cell) => cell.mark).join());
  let pointedAt = $state<number>();
  /** The cell that awaits its second tap. Any change of the position forgets it. */
  let selected = $derived.by((): number | undefined => void marks);
  let refusals = $state(0);
  let playedAt = -Infinity;

  const previewed = $derived(
    selected ?? (active && app.preferences.previews ? pointedAt : undefined),
  );
  const caption = $derived.by(() => {
    const cell = previewed === undefined ? undefined : board.cells[previewed];
    if (!cell || cell.lands === null) return undefined;
    const isFree = app.preferences.previews && cell.sends?.type === 'freeMove';
    const words = [isFree && t.board.freeMove, selected !== undefined && t.board.confirm];
    const box = geometryOf(board).cell(cell.lands);
    return { text: words.filter(Boolean).join(' · '), x: centreOf(box).x, y: box.y };
  });

  narrateMoves(() => board);
  bindKeys({ p: () => announce(positionText(board)) });

  function needsConfirmation(by: string): boolean {
    const { confirmMoves } = app.preferences;
    if (confirmMoves === 'touch') return by === 'touch' && board.boards.length > 0;
    return confirmMoves === 'always';
  }

  async function choose(index: number, by: string, isRepeat: boolean): Promise<void> {
    const cell = board.cells[index];
    if (!cell || (isRepeat && performance.now() - playedAt < DOUBLE_CLICK_MILLISECONDS)) return;
    if (active && cell.lands !== null && cell.lands !== selected && needsConfirmation(by)) {
      selected = cell.lands;
      announce(`${cellName(board, cell.lands)}. ${t.board.confirm}`);
      return;
    }
    selected = undefined;
    playedAt = performance.now();
    if (!(await onplay(board.mark ? cell.move : `${cell.move}=${wild.mark}`))) {
      refusals += 1;
      cue('refused');
    }
  }
</script>

<div class="board">
  {#key board.variant.name}
    <BoardPicture {board} lit animated={!isMotionReduced()}>
      {@render children?.()}
      <BoardGuides
        {board}
        mark={board.mark ?? wild.mark}
        {previewed}
        showsDestination={app.preferences.previews}
        coordinates={app.preferences.coordinates}
        {pointed}
        {refusals}
      />
    </BoardPicture>
    <BoardCells
      {board}
      {takesArrows}
      {remarks}
      onchoose={choose}
      onpoint={(index) => (pointedAt = index)}
    />
  {/key}
  {#if caption?.text}
    <span
      class="caption"
      aria-hidden="true"
      style:top="{(100 * caption.y) / SIDE}%"
      style:--across="{(100 * caption.x) / SIDE}%"
    >
      {caption.text}
    </span>
  {/if}
</div>

<style>
  .board {
    position: relative;
  }

  .caption {
    position: absolute;
    left: var(--across);
    padding: calc(var(--space-1) / 2) var(--space-2);
    border-radius: var(--radius-s);
    background: var(--ink);
    color: var(--paper);
    font-size: min(var(--text-xs), 4 * var(--unit));
    font-weight: 600;
    white-space: nowrap;
    pointer-events: none;
    /* Shifting by the same fraction keeps it inside the board at either edge. */
    transform: translate(calc(-1 * var(--across)), -100%);
  }
</style>
