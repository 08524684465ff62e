<script lang="ts">
  import { BookOpen, Menu, Plus } from '@lucide/icons';
  import { untrack } from 'svelte';
  import { act, app, attempt } from '../backend/app.svelte';
  import type { ActionError, Player } from '../backend/bindings';
  import LiveBoard from '../board/LiveBoard.svelte';
  import MarkChooser from '../board/MarkChooser.svelte';
  import Stage from '../board/Stage.svelte';
  import StatusLine from '../board/StatusLine.svelte';
  import { MarkChoice } from '../board/wild.svelte';
  import Button from '../design/Button.svelte';
  import TitleBar from '../design/TitleBar.svelte';
  import { cue } from '../feedback/cue';
  import { errorText } from '../i18n/errors';
  import { t } from '../i18n/language.svelte';
  import { gameName, optionsText, seatOf } from '../i18n/names';
  import { go } from '../navigation/destinations';
  import { bindKeys } from '../navigation/keys.svelte';
  import MenuDialog from '../navigation/MenuDialog.svelte';
  import AdviceCard from './AdviceCard.svelte';
  import LevelDialog from './LevelDialog.svelte';
  import MoreDialog from './MoreDialog.svelte';
  import MoveList from './MoveList.svelte';
  import PlayActions from './PlayActions.svelte';
  import SeatCard from './SeatCard.svelte';
  import { statusOf } from './status';
  import TutorialOffer from './TutorialOffer.svelte';

  /** Whoever gets further than this is left to play in peace. */
  const OPENING_MOVES = 10;

  const game = $derived(app.view.game);
  const variant = $derived(game.board.variant);
  const revision = $derived(game.revision);
  const far = $derived(game.near === 'first' ? 'second' : 'first');
  const status = $derived(statusOf(game));
  const isPersonsTurn = $derived(
    !!game.board.toMove && !seatOf(game.seats, game.board.toMove).level,
  );

  const offersTutorial = $derived(
    app.preferences.offerTutorial &&
      variant.family === 'ultimate' &&
      game.moves.length < OPENING_MOVES &&
      !game.result,
  );

  /** Why the last tap was refused. The next change of the game forgets it. */
  let refusal = $derived.by((): ActionError | undefined => void revision);
  let dialog = $state<'menu' | 'more' | Player>();
  const close = (): void => (dialog = undefined);

  const hint = $derived(game.advice?.type === 'hint' ? game.advice.hint.notation : undefined);
  const wild = new MarkChoice(() => hint);

  bindKeys({ r: () => go.rules(variant) });

  let before = untrack(() => game);
  $effect(() => {
    if (game.result && !before.result && game.id === before.id) {
      const { winner } = game.result;
      untrack(() => cue(!winner ? 'draw' : seatOf(game.seats, winner).level ? 'loss' : 'win'));
    }
    before = game;
  });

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
        <Button
          kind="icon"
          icon={Menu}
          label={t.common.menu.label}
          aria-haspopup="dialog"
          onclick={() => (dialog = 'menu')}
        />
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

  {#snippet above()}{@render seat(far)}{/snippet}

  {#snippet board()}
    {#key game.id}
      <LiveBoard
        board={game.board}
        active={isPersonsTurn}
        mark={wild.mark}
        pointed={hint ? [hint] : []}
        onplay={play}
      />
    {/key}
  {/snippet}

  {#snippet below()}
    <div class="near">{@render seat(game.near)}</div>
    {#if game.advice?.type === 'hint' || game.advice?.type === 'warning'}
      <AdviceCard advice={game.advice} />
    {/if}
    <StatusLine
      text={refusal && !game.result ? errorText(refusal) : status.text}
      detail={refusal && !game.result ? undefined : status.detail}
      tone={game.result ? 'final' : refusal ? 'bad' : 'plain'}
    >
      {#if variant.options.includes('wild') && !game.result && game.paused === null}
        <MarkChooser bind:mark={wild.mark} />
      {/if}
    </StatusLine>
    {#if game.canAgreeDraw}
      <StatusLine text={t.game.deadDraw}>
        <Button label={t.game.endInDraw} onclick={() => act('game', { type: 'agreeDraw' })} />
      </StatusLine>
    {:else if offersTutorial}
      <TutorialOffer />
    {/if}
    <MoveList moves={game.moves} opener={game.opener} />
  {/snippet}

  {#snippet actions()}<PlayActions {game} onmore={() => (dialog = 'more')} />{/snippet}
</Stage>

{#if dialog === 'menu'}
  <MenuDialog onclose={close} />
{:else if dialog === 'more'}
  <MoreDialog {game} onlevel={(player) => (dialog = player)} onclose={close} />
{:else if dialog}
  {const current = $derived(seatOf(game.seats, dialog).level)}
  {#if current}<LevelDialog player={dialog} {current} onclose={close} />{/if}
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
