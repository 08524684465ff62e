<!-- What the coach thinks of the move on the board, and what to do about it. -->
<script lang="ts">
  import { act } from '../backend/app.svelte';
  import type { ReviewView, StudyView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { distinctName } from '../i18n/names';
  import Remark from './Remark.svelte';
  import { captionText, lessonText } from './words';

  interface Props {
    study: StudyView;
    review: ReviewView;
    places: string;
    onshow: () => unknown;
  }

  let { study, review, places, onshow }: Props = $props();
  const { board, cursor, seats } = $derived(study);
  const played = $derived(study.line.find(({ node }) => node === cursor));
  const lesson = $derived(review.lesson?.[0]);
  const words = $derived(t.coach.review);

  function heading({ player, turn }: NonNullable<typeof played>): string {
    if (cursor === review.ownTurningPoint) return words.turningPoint(turn);
    if (cursor === review.bestMoment) return words.bestMoment(turn);
    return words.move(distinctName(player, seats, board.variant), turn);
  }
</script>

{#if played?.verdict && review.caption}
  {const why = $derived(
    lesson
      ? lessonText(lesson, played.player, board.variant)
      : captionText(review.caption, played.player, board),
  )}
  <Remark
    over={review.isTooDeep ? `${heading(played)} · ${words.tooDeep}` : heading(played)}
    lead="{words.verdicts[played.verdict]}."
    text={why}
    tone={!lesson ? 'good' : played.verdict === 'inaccuracy' ? 'plain' : 'bad'}
    {places}
  />
{:else}
  <Remark lead={words.start} />
{/if}
{#if lesson}
  <div class="offers">
    <Button label={t.coach.show.me} onclick={onshow} />
    <Button label={words.findBetter} onclick={() => act('review', { type: 'findBetter' })} />
  </div>
{/if}

<style>
  .offers {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-2);
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }
</style>
