<!-- Choices that a beginner does not need, one tap further in. -->
<script lang="ts">
  import { ChevronDown } from '@lucide/icons';
  import { untrack, type Snippet } from 'svelte';
  import Icon from '../design/Icon.svelte';

  interface Props {
    title: string;
    /** Something inside is not as usual, so it starts open. */
    isInUse: boolean;
    children: Snippet;
  }

  let { title, isInUse, children }: Props = $props();
  let open = $state(untrack(() => isInUse));
</script>

<details bind:open>
  <summary><span>{title}</span><Icon icon={ChevronDown} /></summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>

<style>
  summary {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    min-height: var(--target);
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

  [open] > summary :global(svg) {
    transform: scaleY(-1);
  }

  .stack {
    gap: var(--space-4);
    padding-block: var(--space-1) var(--space-3);
  }
</style>
