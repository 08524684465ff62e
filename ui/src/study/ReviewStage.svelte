<!-- The study screen while it reviews a game. -->
<script lang="ts">
  import { act } from '../backend/app.svelte';
  import type { StudyView } from '../backend/bindings';
  import LiveBoard from '../board/LiveBoard.svelte';
  import Stage from '../board/Stage.svelte';
  import Button from '../design/Button.svelte';
  import TitleBar from '../design/TitleBar.svelte';
  import { t } from '../i18n/language.svelte';
  import { seatName, variantName } from '../i18n/names';
  import { backToPlay } from '../navigation/navigation.svelte';
  import BetterMove from './BetterMove.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import StudyMoves from './StudyMoves.svelte';
  import StudySteps from './StudySteps.svelte';

  let { study }: { study: StudyView } = $props();
  const { board: shown, cursor, seats } = $derived(study);
  const better = $derived(study.review?.lesson?.[1]);

  async function playOn(node: number): Promise<void> {
    if (await act('study', { type: 'playOn', node })) backToPlay();
  }
</script>

<Stage>
  {#snippet header()}
    <TitleBar
      title={variantName(shown.variant)}
      subtitle={seats.map((seat) => seatName(seat, shown.variant)).join(' – ')}
    >
      {#snippet tools()}
        <Button
          kind="quiet"
          label={t.study.modes.analysis}
          onclick={() => act('study', { type: 'setMode', mode: 'analysis' })}
        />
      {/snippet}
    </TitleBar>
  {/snippet}

  {#snippet board()}
    <LiveBoard
      board={shown}
      takesArrows={false}
      onplay={(move) => act('study', { type: 'play', node: cursor, move })}
    >
      {#if better !== undefined}<BetterMove board={shown} cell={better} />{/if}
    </LiveBoard>
  {/snippet}

  {#snippet below()}
    <ReviewPanel {study} onplayon={playOn} />
    <StudyMoves {study} />
  {/snippet}

  {#snippet actions()}<StudySteps {study} />{/snippet}
</Stage>
