<!-- A position and some words, which open it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    picture: Snippet;
    children: Snippet;
    onclick: () => unknown;
  }

  let { picture, children, onclick }: Props = $props();
</script>

<button type="button" class="card" onclick={() => onclick()}>
  <span class="picture">{@render picture()}</span>
  <span class="words">{@render children()}</span>
</button>

<style>
  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    height: 100%;
    padding: var(--space-3);
    text-align: start;
  }

  .picture {
    flex: none;
    width: var(--picture, calc(18 * var(--unit)));
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  @media (hover: hover) {
    button:hover {
      box-shadow: 0 0 0 2px var(--accent);
    }
  }
</style>
