<script lang="ts">
  import { Flame } from '@lucide/icons';
  import icon from '../../../icons/icon.svg';
  import { act, app, ask } from '../backend/app.svelte';
  import type { BoardView, GameEntry } from '../backend/bindings';
  import BoardPicture from '../board/BoardPicture.svelte';
  import Icon from '../design/Icon.svelte';
  import Page from '../design/Page.svelte';
  import { t } from '../i18n/language.svelte';
  import { resultText, variantName } from '../i18n/names';
  import { loadCourse, openLesson } from '../learn/course';
  import { resume } from '../library/games.svelte';
  import { askLibrary } from '../library/queries';
  import { backToPlay } from '../navigation/navigation.svelte';
  import { openPuzzles } from '../puzzles/opening';
  import { today } from '../puzzles/today';
  import { nextLesson, pairingText, waitingGames } from './agenda';
  import HomeCard from './HomeCard.svelte';
  import Places from './Places.svelte';

  const GAMES_LOOKED_AT = 50;

  const game = $derived(app.view.game);
  let waiting = $state.raw<GameEntry[]>([]);

  // Asked first and not awaited: a small library is there in time, and a large one holds nothing up.
  void askLibrary({
    type: 'list',
    filter: { status: 'unfinished', family: null, againstComputer: null, score: null, name: '' },
    offset: 0,
    count: GAMES_LOOKED_AT,
  }).then((listing) => (waiting = waitingGames(listing?.entries ?? [])));
  const loading = $derived(
    Promise.all([ask({ area: 'puzzles', query: { today: today() } }), loadCourse()]),
  );

  async function rematch(): Promise<void> {
    if (await act('game', { type: 'rematch' })) backToPlay();
  }
</script>

{#snippet thumbnail(board: BoardView | undefined)}
  {#if board}<BoardPicture {board} />{/if}
{/snippet}

<Page title="Ninefold" wide>
  {#snippet lead()}<img src={icon} alt="" draggable="false" />{/snippet}
  {#await loading then [puzzles, course]}
    {const lesson = $derived(nextLesson(course, app.view.lessons.solved))}
    <div class="home">
      <HomeCard
        kind={game.result
          ? resultText(game.result, game.seats, game.board.variant)
          : t.home.yourGame}
        title={variantName(game.board.variant)}
        call={game.result ? t.game.rematch : t.game.resume}
        onclick={game.result ? rematch : backToPlay}
      >
        {#snippet picture()}<BoardPicture board={game.board} lit />{/snippet}
        {pairingText(game)}
      </HomeCard>
      <div class="stack cards">
        {#each waiting as entry (entry.id)}
          <HomeCard
            kind={t.game.yourTurn}
            title={variantName(entry.board.variant)}
            onclick={() => resume(entry.id)}
          >
            {#snippet picture()}{@render thumbnail(entry.board)}{/snippet}
            {pairingText(entry)}
          </HomeCard>
        {/each}
        <HomeCard
          kind={t.home.todaysPuzzle}
          title={puzzles.dailyIsDone ? t.home.solved : t.home.winIn(puzzles.dailyWinIn)}
          isDone={puzzles.dailyIsDone}
          onclick={() => openPuzzles({ type: 'daily' })}
        >
          {#snippet picture()}{@render thumbnail(puzzles.daily)}{/snippet}
          {#if puzzles.streak > 0}
            <span class="streak"><Icon icon={Flame} />{t.puzzles.streak(puzzles.streak)}</span>
          {:else}
            {variantName(puzzles.daily.variant)}
          {/if}
        </HomeCard>
        {#if lesson}
          <HomeCard
            kind={t.home.nextLesson}
            title={t.learn.lessons[lesson.id].title}
            onclick={() => openLesson(lesson)}
          >
            {#snippet picture()}{@render thumbnail(lesson.steps.at(-1)?.scene.board)}{/snippet}
          </HomeCard>
        {/if}
      </div>
    </div>
    <Places />
  {/await}
</Page>

<style>
  img {
    width: calc(8 * var(--unit));
    height: calc(8 * var(--unit));
    margin-inline: var(--space-3) var(--space-1);
  }

  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .cards {
    gap: var(--space-2);
    align-content: stretch;
  }

  .streak {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    color: var(--warn);
    font-weight: 600;
  }

  @media (min-width: 760px) {
    .home {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
