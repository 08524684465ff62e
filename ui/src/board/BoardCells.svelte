<!-- The invisible buttons over the picture, and the keys that move between them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardView } from '../backend/bindings';
  import { t } from '../i18n/language.svelte';
  import { isUnclaimed } from '../navigation/keys.svelte';
  import { cellAfterKey, cellOfDigits, homeCell } from './cells';
  import { geometryOf, SIDE, type Box } from './geometry';
  import { cellName } from './speech';

  interface Props {
    board: BoardView;
    /** Whether the arrow keys reach the board while something else has the focus. */
    takesArrows: boolean;
    /** More to say about some cells, by their index. */
    remarks: Record<number, string>;
    onchoose: (index: number, by: 'touch' | 'mouse' | 'key', isRepeat: boolean) => void;
    /** The cell under the mouse or the keyboard's focus. */
    onpoint: (index: number | undefined) => void;
  }

  let { board, takesArrows, remarks, onchoose, onpoint }: Props = $props();

  // Worked out once, since `Board` mounts new cells for another variant.
  const rows = untrack(() => {
    const { cell } = geometryOf(board);
    return Array.from({ length: board.rows }, (_, row) =>
      Array.from({ length: board.columns }, (_, column) => {
        const index = row * board.columns + column;
        return { index, place: styleOf(cell(index)) };
      }),
    );
  });
  const names = $derived(
    board.cells.map(
      (_, index) => cellName(board, index) + (remarks[index] ? `, ${remarks[index]}` : ''),
    ),
  );

  let grid: HTMLElement;
  let tabStop = $state(untrack(() => homeCell(board)));
  let pointerType = 'mouse';
  let firstDigit: number | undefined;

  const hasFocus = (): boolean => grid.contains(document.activeElement);
  const playableBoards = $derived(board.boards.map((small) => small.playable).join());

  // Each Ultimate move changes the board to play in; the keyboard follows instead of walking there.
  $effect(() => {
    void playableBoards;
    untrack(() => {
      firstDigit = undefined;
      if (!board.toMove || board.cells[tabStop]?.lands !== null) return;
      if (hasFocus()) focusCell(homeCell(board));
      else tabStop = homeCell(board);
    });
  });

  function styleOf({ x, y, width, height }: Box): string {
    const percent = (units: number): string => `${(100 * units) / SIDE}%`;
    return `left:${percent(x)};top:${percent(y)};width:${percent(width)};height:${percent(height)}`;
  }

  function focusCell(index: number): void {
    tabStop = index;
    grid.querySelectorAll('button')[index]?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isUnclaimed(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    const moved = cellAfterKey(board, tabStop, event.key);
    if (moved !== undefined && (takesArrows || hasFocus())) {
      firstDigit = undefined;
      reach(hasFocus() ? moved : tabStop);
    } else if (/^[1-9]$/.test(event.key) && !event.repeat) {
      typeDigit(Number(event.key));
    } else if (!(event.repeat && hasFocus() && event.key === 'Enter')) {
      return;
    }
    event.preventDefault();
  }

  function reach(index: number): void {
    pointerType = 'key';
    focusCell(index);
    onpoint(index);
  }

  function typeDigit(digit: number): void {
    const named = cellOfDigits(board, firstDigit ? [firstDigit, digit] : [digit]);
    firstDigit = named?.isComplete === false ? digit : undefined;
    if (!named) return;
    reach(named.cell);
    if (named.isComplete) onchoose(named.cell, 'key', false);
  }

  function onclick(event: MouseEvent, index: number): void {
    tabStop = index;
    if (event.detail === 0) onchoose(index, 'key', false);
    else onchoose(index, pointerType === 'touch' ? 'touch' : 'mouse', event.detail > 1);
  }
</script>

<svelte:window {onkeydown} />

<div
  bind:this={grid}
  role="grid"
  tabindex="-1"
  aria-label={t.board.label}
  onpointerdown={(event) => (pointerType = event.pointerType)}
  onfocusout={() => onpoint(undefined)}
  onpointerleave={() => onpoint(undefined)}
>
  {#each rows as row (row)}
    <div role="row">
      {#each row as { index, place } (index)}
        <div role="gridcell" style={place}>
          <button
            type="button"
            data-move={board.cells[index]?.move}
            data-mark={board.cells[index]?.mark}
            aria-label={names[index]}
            aria-disabled={board.cells[index]?.lands === null}
            tabindex={index === tabStop ? 0 : -1}
            onclick={(event) => onclick(event, index)}
            onpointermove={(event) => event.pointerType !== 'touch' && onpoint(index)}
            onfocusin={(event) => event.currentTarget.matches(':focus-visible') && onpoint(index)}
          ></button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    position: absolute;
    inset: 0;
  }

  [role='gridcell'] {
    position: absolute;
  }

  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: var(--radius-s);
  }

  button:focus-visible {
    outline-offset: -3px;
  }

  [aria-disabled='true'] {
    cursor: default;
  }
</style>
