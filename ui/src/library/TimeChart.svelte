<script lang="ts">
  import type { ResultTally } from '../backend/bindings';
  import { t } from '../i18n/language.svelte';
  import { gamesIn, tallyText } from './tally';
  import TallyBar from './TallyBar.svelte';

  let { periods }: { periods: (readonly [string, ResultTally])[] } = $props();
  const most = $derived(Math.max(...periods.map(([, tally]) => gamesIn(tally))));
</script>

<div>
  <p class="scale note" aria-hidden="true">{t.library.games(most)}</p>
  <ol>
    {#each periods as [name, tally], index (index)}
      <li title="{name}: {tallyText(tally)}">
        <span class="visually-hidden">{name}: {tallyText(tally)}</span>
        <div style:height="{(100 * gamesIn(tally)) / (most || 1)}%">
          <TallyBar {tally} upright />
        </div>
      </li>
    {/each}
  </ol>
  <p class="scale note" aria-hidden="true">
    <span>{periods[0]?.[0]}</span>
    <span>{periods.at(-1)?.[0]}</span>
  </p>
</div>

<style>
  ol {
    display: flex;
    gap: 2%;
    height: calc(32 * var(--unit));
    margin-block: var(--space-1);
    padding-block: 2px;
    border-top: 1px dashed var(--hairline);
    border-bottom: 1px solid var(--outline);
  }

  li {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
  }

  .scale {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
    font-size: var(--text-xs);
  }
</style>
