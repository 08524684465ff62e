<!-- Each legal move's value, on its cell: proofs on a solid chip, estimates as bare percentages. -->
<script lang="ts">
  import type { BoardView, MoveWorth, Worth } from '../backend/bindings';
  import { centreOf, geometryOf } from '../board/geometry';
  import { t } from '../i18n/language.svelte';
  import { percent } from './worth';

  interface Props {
    board: BoardView;
    /** By cell. */
    values: [number, MoveWorth][];
    best?: string;
  }

  let { board, values, best }: Props = $props();
  const geometry = $derived(geometryOf(board));

  function label(worth: Worth): string {
    if (worth.code === 'estimate') return percent(worth.win + worth.draw / 2).replace(/\s/, '');
    return worth.code === 'draw' ? '=' : `${t.analysis.letters[worth.code]}${worth.moves || ''}`;
  }
</script>

{#each values as [cell, { notation, worth }] (cell)}
  {const box = $derived(geometry.cell(cell))}
  {const { x, y } = $derived(centreOf(box))}
  {const size = $derived(Math.min(box.width * 0.35, 58))}
  <g class={worth.code} transform="translate({x} {y}) scale({size / 100})">
    {#if notation === best}
      <rect class="best" x="-130" y="-130" width="260" height="260" rx="56" />
    {/if}
    {#if worth.code !== 'estimate'}
      <rect x="-108" y="-72" width="216" height="144" rx="72" />
    {/if}
    <text y="35">{label(worth)}</text>
  </g>
{/each}

<style>
  text {
    fill: var(--paper);
    font-size: 100px;
    font-weight: 700;
    text-anchor: middle;
  }

  .estimate text {
    fill: var(--ink);
    font-weight: 500;
  }

  .win {
    fill: var(--good);
  }

  .draw {
    fill: var(--ink);
  }

  .loss {
    fill: var(--muted);
  }

  .best {
    fill: var(--good);
    fill-opacity: 0.16;
    stroke: var(--good);
    stroke-width: 12;
  }
</style>
