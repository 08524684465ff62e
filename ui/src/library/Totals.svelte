<script lang="ts">
  import type { ResultTally } from '../backend/bindings';
  import { formatNumber } from '../i18n/format';
  import { t } from '../i18n/language.svelte';
  import { RESULTS } from './tally';
  import TallyBar from './TallyBar.svelte';

  let { tally }: { tally: ResultTally } = $props();
  const words = $derived(t.library.statistics);
</script>

<div class="card stack">
  <dl class="results">
    {#each RESULTS as result (result)}
      <div>
        <dt class="note">
          <span class="key"><TallyBar tally={{ [result]: 1 }} /></span>{words[result]}
        </dt>
        <dd>{formatNumber(tally[result])}</dd>
      </div>
    {/each}
  </dl>
  <TallyBar {tally} />
  <dl class="streaks">
    {#each ['streak', 'bestStreak'] as const as figure (figure)}
      <div>
        <dt class="note">{words[figure]}</dt>
        <dd>{formatNumber(tally[figure])}</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-3);
    justify-content: space-around;
  }

  dl div,
  dt {
    display: flex;
    align-items: center;
  }

  .results div {
    flex-direction: column-reverse;
  }

  .results dd {
    font: 600 2.25rem / 1.15 var(--font-title);
  }

  .key {
    width: var(--space-3);
    margin-right: var(--space-1);
  }

  .streaks div {
    gap: var(--space-2);
  }

  .streaks dd {
    font-weight: 650;
  }
</style>
