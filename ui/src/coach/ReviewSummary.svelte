<!-- The whole game: two sentences, the graph, each side's accuracy, and what to practise. -->
<script lang="ts">
  import { Play } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import type { ReviewView, StudyView } from '../backend/bindings';
  import MarkIcon from '../board/MarkIcon.svelte';
  import Button from '../design/Button.svelte';
  import { formatPercent } from '../i18n/format';
  import { t } from '../i18n/language.svelte';
  import { distinctName } from '../i18n/names';
  import { backToPlay } from '../navigation/navigation.svelte';
  import HabitCard from './HabitCard.svelte';
  import ReviewGraph from './ReviewGraph.svelte';

  let { study, review }: { study: StudyView; review: ReviewView } = $props();
  const { board, cursor, progress, seats } = $derived(study);
  const words = $derived(t.coach.review);
  const mistakes = $derived.by(() => {
    const count = review.mistakes.length;
    if (count === 0) return words.noMistakes;
    return review.deepMistakes === count ? words.onlyDeep(count) : words.mistakes(count);
  });

  /** From before a poor move, so that it can be mended. */
  async function playOn(): Promise<void> {
    const node = review.lesson || !board.toMove ? Math.max(cursor - 1, 0) : cursor;
    if (await act('study', { type: 'playOn', node })) backToPlay();
  }
</script>

<p class="story">{words.stories[review.story]} {mistakes}</p>
<ReviewGraph {study} {review} onseek={(node) => act('study', { type: 'goTo', node })} />
{#if review.isDraft}
  <label class="note">
    {words.closer}
    <progress max={progress?.total ?? 1} value={progress?.done ?? 0}></progress>
  </label>
{/if}
<div class="sides" role="group" aria-label={words.accuracy}>
  {#each seats as { player, mark }, index (player)}
    {const accuracy = $derived(review.accuracy[index] ?? null)}
    <button
      type="button"
      aria-pressed={player === review.side}
      onclick={() => act('review', { type: 'takeSide', player })}
    >
      <MarkIcon {mark} variant={board.variant} />
      <span>
        <b>{distinctName(player, seats, board.variant)}</b>
        <span class="note">
          {words.accuracy}
          {accuracy === null ? '–' : formatPercent(accuracy / 100)}
        </span>
      </span>
    </button>
  {/each}
</div>
<div class="more"><Button icon={Play} label={words.playOn} onclick={playOn} /></div>
{#if !review.isDraft}<HabitCard />{/if}

<style>
  .story {
    flex: none;
    padding: var(--space-1) var(--space-2);
    font-size: var(--text-s);
    line-height: 1.3;
  }

  label {
    flex: none;
    padding-inline: var(--space-2);
  }

  .sides,
  .more {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
    gap: var(--space-2);
    margin-block: var(--space-1);
    font-size: var(--text-s);
  }

  button {
    --icon: var(--space-4);
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-m);
    box-shadow: inset 0 0 0 1px var(--hairline);
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }

  [aria-pressed='true'] {
    background: var(--well);
    box-shadow: inset 0 0 0 2px var(--outline);
  }

  button .note {
    display: block;
  }
</style>
