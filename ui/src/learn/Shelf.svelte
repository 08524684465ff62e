<!-- A heading over cards, in as many columns as fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    /** At most two columns, which suits an even number of cards. */
    roomy?: boolean;
    children: Snippet;
  }

  let { title, note, roomy, children }: Props = $props();
</script>

<section class="stack">
  <div class="heading">
    <h2>{title}</h2>
    {#if note}<span class="note">{note}</span>{/if}
  </div>
  <div class={['shelf', { roomy }]}>{@render children()}</div>
</section>

<style>
  section {
    gap: var(--space-2);
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    align-items: baseline;
    justify-content: space-between;
    padding-inline: var(--space-1);
  }

  h2 {
    max-width: 100%;
  }

  .shelf {
    --least: 17rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    gap: var(--space-2);
  }

  .roomy {
    --least: 21rem;
  }
</style>
