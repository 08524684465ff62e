<script lang="ts">
  import { BookOpen, House, Plus } from '@lucide/icons';
  import { app, attempt } from '../backend/app.svelte';
  import type { ActionError, Player } from '../backend/bindings';
  import LiveBoard from '../board/LiveBoard.svelte';
  import Stage from '../board/Stage.svelte';
  import { MarkChoice } from '../board/wild.svelte';
  import AdviceActions from '../coach/AdviceActions.svelte';
  import AdviceCard from '../coach/AdviceCard.svelte';
  import { Coaching } from '../coach/coaching.svelte';
  import Button from '../design/Button.svelte';
  import TitleBar from '../design/TitleBar.svelte';
  import { t } from '../i18n/language.svelte';
  import { gameName, optionsText, otherPlayer, seatOf } from '../i18n/names';
  import { go } from '../navigation/destinations';
  import { bindKeys } from '../navigation/keys.svelte';
  import { goHome } from '../navigation/navigation.svelte';
  import { hasRoomForMoves, type PlayDialog } from './dialogs';
  import { followEnding } from './ending.svelte';
  import GameStatus from './GameStatus.svelte';
  import MoveList from './MoveList.svelte';
  import PlayActions from './PlayActions.svelte';
  import ResultCard from './ResultCard.svelte';
  import SeatCard from './SeatCard.svelte';

  const game = $derived(app.view.game);
  const variant = $derived(game.board.variant);
  const revision = $derived(game.revision);
  const ending = followEnding(() => game);

  /** Why the last tap was refused. The next change of the game forgets it. */
  let refusal = $derived.by((): ActionError | undefined => void revision);
  let dialog = $state<PlayDialog>();

  const coaching = new Coaching(
    () => game,
    () => game.board,
  );
  const wild = new MarkChoice(() => coaching.hint.move);

  bindKeys({ r: () => go.rules(variant) });

  async function play(move: string): Promise<boolean> {
    const error = await attempt('game', { type: 'play', move, revision });
    if (error) refusal = error;
    return !error;
  }
</script>

{#snippet seat(player: Player)}
  <SeatCard {game} seat={seatOf(game.seats, player)} onlevel={() => (dialog = player)} />
{/snippet}

<Stage>
  {#snippet header()}
    <TitleBar title={gameName(variant)} subtitle={optionsText(variant)}>
      {#snippet lead()}
        <Button kind="icon" icon={House} label={t.home.title} onclick={goHome} />
      {/snippet}
      {#snippet tools()}
        <Button
          kind="icon"
          icon={BookOpen}
          label={t.game.rules}
          onclick={() => go.rules(variant)}
        />
        <Button kind="icon" icon={Plus} label={t.game.newGame} onclick={go.newGame} />
      {/snippet}
    </TitleBar>
  {/snippet}

  {#snippet above()}{@render seat(otherPlayer(game.near))}{/snippet}

  {#snippet board()}
    {#key game.id}
      <LiveBoard
        board={game.board}
        active={game.canMove}
        mark={wild.mark}
        onplay={play}
        {...coaching.onBoard}
      />
    {/key}
  {/snippet}

  {#snippet below()}
    {#if coaching.speaks}
      <AdviceCard {coaching} />
    {:else}
      <div class="near">{@render seat(game.near)}</div>
    {/if}
    {#if coaching.takesOver}
      <!-- Nothing competes with the coach for a phone's few lines. -->
    {:else if game.result}
      <ResultCard {game} result={game.result} isFresh={ending.isFresh} />
    {:else}
      <GameStatus {game} {refusal} bind:mark={wild.mark} />
    {/if}
    {#if hasRoomForMoves.current}<MoveList moves={game.moves} opener={game.opener} />{/if}
  {/snippet}

  {#snippet actions()}
    {#if coaching.takesOver}
      <AdviceActions {coaching} />
    {:else}
      <PlayActions {game} {coaching} onmore={() => (dialog = 'more')} />
    {/if}
  {/snippet}
</Stage>

{#if dialog}
  {#await import('./PlayDialogs.svelte') then { default: PlayDialogs }}
    <PlayDialogs
      {game}
      {dialog}
      onopen={(next) => (dialog = next)}
      onclose={() => (dialog = undefined)}
    />
  {/await}
{/if}

<style>
  /* On the smallest screens the status line speaks for the near player. */
  @media (max-height: 400px),
    (max-height: 640px) and (max-aspect-ratio: 11/10),
    (max-height: 1000px) and (min-aspect-ratio: 3/4) and (max-aspect-ratio: 11/10) {
    .near {
      display: none;
    }
  }
</style>
