<!-- Rings the cell where the reviewed move should have gone. -->
<script lang="ts">
  import type { BoardView } from '../backend/bindings';
  import { centreOf, geometryOf } from '../board/geometry';

  let { board, cell }: { board: BoardView; cell: number } = $props();
  const box = $derived(geometryOf(board).cell(cell));
  const { x, y } = $derived(centreOf(box));
</script>

<g transform="translate({x} {y}) scale({Math.min(box.width, box.height, 190) / 100})">
  <rect x="-44" y="-44" width="88" height="88" rx="20" />
  {#if !board.cells[cell]?.mark}<path d="M-19 2l13 13 25-28" />{/if}
</g>

<style>
  g {
    fill: none;
    stroke: var(--good);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 9;
  }

  rect {
    fill: var(--good);
    fill-opacity: 0.16;
    stroke-width: 5;
  }
</style>
