<script lang="ts">
  import type { ResultTally } from '../backend/bindings';
  import Section from '../design/Section.svelte';
  import { formatPercent } from '../i18n/format';
  import { t } from '../i18n/language.svelte';
  import { gamesIn, tallyText } from './tally';
  import TallyBar from './TallyBar.svelte';

  let { title, rows }: { title: string; rows: (readonly [string, ResultTally])[] } = $props();
  const words = $derived(t.library.statistics);
</script>

<Section {title}>
  {#each rows as [name, tally] (name)}
    <div class="tally">
      <div class="row">
        <h3>{name}</h3>
        <p>{words.won(formatPercent(tally.wins / gamesIn(tally)))}</p>
      </div>
      <TallyBar {tally} />
      <div class="row note">
        <p>{tallyText(tally)}</p>
        {#if tally.bestStreak > 1}<p>{words.streaks(tally.streak, tally.bestStreak)}</p>{/if}
      </div>
    </div>
  {/each}
</Section>

<style>
  .tally {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .row {
    row-gap: 0;
    justify-content: space-between;
  }

  h3 {
    min-width: 0;
  }
</style>
