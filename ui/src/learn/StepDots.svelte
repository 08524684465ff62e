<script lang="ts">
  import { t } from '../i18n/language.svelte';

  let { count, current, isSolved }: { count: number; current: number; isSolved: boolean } =
    $props();
</script>

<div role="img" aria-label={t.learn.stepOf(current + 1, count)}>
  {#each { length: count }, index (index)}
    <span class={{ reached: index <= current, done: index < current + Number(isSolved) }}></span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }

  span {
    flex: 1;
    height: calc(1.5 * var(--unit));
    border-radius: var(--radius-s);
    box-shadow: inset 0 0 0 1px var(--hairline);
    background: var(--well);
    transition: background-color var(--steady);
  }

  .reached {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  .done {
    background: var(--accent);
  }
</style>
