<script lang="ts">
  import { ChevronDown } from '@lucide/icons';
  import Icon from '../design/Icon.svelte';
  import type { Entry } from './rulebook';

  let { entries }: { entries: Entry[] } = $props();
</script>

<div class="card">
  {#each entries as [question, answer] (question)}
    <details>
      <summary><span>{question}</span><Icon icon={ChevronDown} /></summary>
      <p>{answer}</p>
    </details>
  {/each}
</div>

<style>
  .card {
    padding-block: var(--space-1);
  }

  details + details {
    border-top: var(--border);
  }

  summary {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    min-height: calc(var(--target) + var(--space-1));
    padding-block: var(--space-2);
    border-radius: var(--radius-s);
    font-weight: 600;
    line-height: 1.25;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  span {
    min-width: 0;
  }

  [open] :global(svg) {
    transform: scaleY(-1);
  }

  p {
    max-width: 44rem;
    padding-bottom: var(--space-3);
    color: var(--muted);
  }
</style>
