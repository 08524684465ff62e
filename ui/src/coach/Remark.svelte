<!-- A card with a few words from the coach about the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { announce } from '../feedback/announcements.svelte';

  interface Props {
    lead: string;
    text?: string;
    /** Only for screen readers: the places that are marked on the board. */
    places?: string;
    /** A small heading over the rest. */
    over?: string;
    tone?: 'plain' | 'good' | 'bad';
    /** Beside the text. */
    children?: Snippet;
  }

  let { lead, text, places, over, tone = 'plain', children }: Props = $props();
  const spoken = $derived([over && `${over}.`, lead, text, places].filter(Boolean).join(' '));

  // A live region would miss the words that it is mounted with.
  $effect(() => announce(spoken));
</script>

<div class={['remark', tone]}>
  <p>
    {#if over}<small>{over}</small>{/if}
    <b>{lead}</b>
    {text}
    {#if places}<span class="visually-hidden">{places}</span>{/if}
  </p>
  {@render children?.()}
</div>

<style>
  .remark {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    min-height: var(--target);
    border-radius: var(--radius-m);
    background: var(--tile);
    box-shadow: inset 0 0 0 1.5px var(--tone, var(--fold));
  }

  .good {
    --tone: var(--good);
  }

  .bad {
    --tone: var(--bad);
  }

  p {
    flex: 1;
    min-width: 0;
    padding: clamp(var(--space-1), 1vh, var(--space-3)) var(--space-3);
    font-size: clamp(var(--text-s), 2vh, var(--text-m));
    line-height: 1.3;
  }

  b {
    color: var(--tone, inherit);
  }

  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
