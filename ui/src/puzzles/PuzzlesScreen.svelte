<script lang="ts">
  import { Check, Flame, Puzzle } from '@lucide/icons';
  import { ask } from '../backend/app.svelte';
  import type { PuzzleSelection } from '../backend/bindings';
  import BoardPicture from '../board/BoardPicture.svelte';
  import Button from '../design/Button.svelte';
  import Icon from '../design/Icon.svelte';
  import Page from '../design/Page.svelte';
  import { t } from '../i18n/language.svelte';
  import { playerName, variantName } from '../i18n/names';
  import { openScreen } from '../navigation/navigation.svelte';
  import { today } from './today';

  function open(selection: PuzzleSelection | null): Promise<void> {
    return openScreen(import('./PuzzleScreen.svelte'), { selection });
  }
</script>

<Page title={t.common.menu.puzzles}>
  {#await ask({ area: 'puzzles', query: { today: today() } }) then overview}
    {const { daily } = $derived(overview)}
    <section class="card daily">
      <div class="picture"><BoardPicture board={daily} lit /></div>
      <div class="stack words">
        <div>
          <h2>{t.puzzles.daily}</h2>
          <p class="note">{variantName(daily.variant)}</p>
          <p>
            {t.puzzles.task(
              playerName(daily.toMove ?? 'first', daily.variant),
              overview.dailyWinIn,
            )}
          </p>
        </div>
        {#if overview.streak > 0}
          <p class="streak"><Icon icon={Flame} />{t.puzzles.streak(overview.streak)}</p>
        {/if}
        <Button
          kind={overview.dailyIsDone ? 'plain' : 'primary'}
          icon={overview.dailyIsDone ? Check : undefined}
          label={overview.dailyIsDone ? t.puzzles.solveAgain : t.puzzles.solve}
          onclick={() => open(null)}
        />
      </div>
    </section>
    <section class="stack">
      <div class="row heading">
        <h2>{t.puzzles.atYourLevel}</h2>
        <p class="note">{t.puzzles.rating(overview.rating)}</p>
      </div>
      <ul>
        {#each overview.shelves as { selection, solved, total, picture } (selection)}
          <li>
            <button
              type="button"
              class="card"
              aria-disabled={total === 0}
              onclick={() => total > 0 && open(selection)}
            >
              <span class="picture">
                {#if picture && selection !== 'all'}
                  <BoardPicture board={picture} />
                {:else}
                  <Icon icon={Puzzle} />
                {/if}
              </span>
              <span class="words">
                <b>{t.puzzles.selections[selection]}</b>
                <span class="note">
                  {total > 0 ? t.puzzles.solvedOf(solved, total) : t.puzzles.noneOfYourOwn}
                </span>
                {#if total > 0}<progress aria-hidden="true" max={total} value={solved}
                  ></progress>{/if}
              </span>
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/await}
</Page>

<style>
  .daily {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    align-items: center;
  }

  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(17 * var(--unit));
    aspect-ratio: 1;
    padding: var(--space-1);
    border-radius: var(--radius-m);
    background: var(--paper);
  }

  .daily .picture {
    width: 38%;
    padding: var(--space-2);
  }

  .words {
    flex: 1 1 8rem;
    justify-items: start;
    min-width: 0;
  }

  .streak {
    display: flex;
    gap: var(--space-1);
    color: var(--warn);
    font-weight: 600;
  }

  .heading {
    align-items: baseline;
    justify-content: space-between;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li:first-child {
    grid-column: 1 / -1;
  }

  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    height: 100%;
    padding: var(--space-2) var(--space-4) var(--space-2) var(--space-2);
    text-align: start;
  }

  button span span {
    display: block;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  [aria-disabled='false']:hover {
    box-shadow: 0 0 0 1px var(--outline);
  }
</style>
