<!-- A proof is a sealed statement; an estimate is a bar of three shares. They never look alike. -->
<script lang="ts">
  import { ShieldCheck } from '@lucide/icons';
  import type { Player, VariantView, Worth } from '../backend/bindings';
  import Icon from '../design/Icon.svelte';
  import { t } from '../i18n/language.svelte';
  import { playerName } from '../i18n/names';
  import { percent, worthText } from './worth';

  interface Props {
    worth: Worth;
    /** Whose worth it is. */
    player: Player;
    variant: VariantView;
  }

  let { worth, player, variant }: Props = $props();
</script>

<div class="chances">
  {#if worth.code === 'estimate'}
    {const [first, second] = $derived(
      player === 'first' ? [worth.win, worth.loss] : [worth.loss, worth.win],
    )}
    <p class="shares">
      <span class="visually-hidden">{t.analysis.estimated}:</span>
      <b class="first">{playerName('first', variant)} {percent(first)}</b>
      <span>{t.game.draw} {percent(worth.draw)}</span>
      <b class="second">{playerName('second', variant)} {percent(second)}</b>
    </p>
    <div class="bar">
      <i class="first" style:flex-grow={first}></i>
      <i style:flex-grow={worth.draw}></i>
      <i class="second" style:flex-grow={second}></i>
    </div>
  {:else}
    <p class="proof">
      <Icon icon={ShieldCheck} />
      <b>{worthText(worth, player, variant)}</b>
      <span>{t.analysis.proven}</span>
    </p>
  {/if}
</div>

<style>
  .chances {
    display: grid;
    flex: none;
    gap: var(--space-1);
    align-content: center;
    min-height: calc(9 * var(--unit));
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
  }

  .shares {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-2);
    justify-content: space-between;
    color: var(--muted);
  }

  .bar {
    display: flex;
    gap: 2px;
    height: var(--space-2);
    color: var(--outline);
  }

  i {
    border-radius: var(--space-1);
    background: currentcolor;
  }

  .first {
    color: var(--x);
  }

  .second {
    color: var(--o);
  }

  .proof {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    padding: calc(1.5 * var(--unit)) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--ink);
    color: var(--paper);
  }

  .proof span {
    margin-left: auto;
  }
</style>
