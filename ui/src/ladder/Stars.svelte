<!-- The three stars of one opponent, each as wide as `--star`. An earned one is filled. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';

  let { earned }: { earned: readonly boolean[] } = $props();
</script>

<span role="img" aria-label={t.ladder.stars(earned.filter(Boolean).length, earned.length)}>
  {#each earned as isEarned, place (place)}
    <svg class={{ earned: isEarned }} viewBox="0 0 24 24">
      <path d="m12 2.5 3 6 6.5 1-4.7 4.7 1.1 6.6-5.9-3.1-5.9 3.1 1.1-6.6-4.7-4.7 6.5-1z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
  }

  svg {
    width: var(--star, var(--space-4));
    height: var(--star, var(--space-4));
    fill: none;
    stroke: var(--outline);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  .earned {
    fill: var(--fold);
    stroke: var(--warn);
  }
</style>
