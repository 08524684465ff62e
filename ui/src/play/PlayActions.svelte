<script lang="ts">
  import { Ellipsis, Lightbulb, Pause, Play, Redo2, Undo2 } from '@lucide/icons';
  import { act, app } from '../backend/app.svelte';
  import type { GameView } from '../backend/bindings';
  import type { Coaching } from '../coach/coaching.svelte';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { bindKeys } from '../navigation/keys.svelte';
  import { awaitsMessage } from '../people/friend-status';
  import type { PlayDialog } from './dialogs';
  import ResultActions from './ResultActions.svelte';
  import { undo as askToUndo } from './undo';

  interface Props {
    game: GameView;
    coaching: Coaching;
    onopen: (dialog: PlayDialog) => void;
  }

  let { game, coaching, onopen }: Props = $props();

  const friend = $derived(app.view.friend);
  const undo = (): void => askToUndo(game, onopen);
  const redo = (): unknown => game.canRedo && act('game', { type: 'redo' });

  bindKeys({ h: () => coaching.help(), 'mod+z': undo, 'mod+y': redo, 'mod+shift+z': redo });
</script>

{#if friend && awaitsMessage(game, friend)}
  {#await import('../people/FriendActions.svelte') then { default: FriendActions }}
    <FriendActions {game} {friend} onenter={() => onopen('enterMove')} />
  {/await}
{:else if game.result}
  <ResultActions {game} />
{:else}
  <Button kind="tool" icon={Undo2} label={t.game.undo} disabled={!game.canUndo} onclick={undo} />
  {#if !game.clock}<Button
      kind="tool"
      icon={Redo2}
      label={t.game.redo}
      disabled={!game.canRedo}
      onclick={redo}
    />{/if}
  {#if game.paused !== null}
    <Button
      kind="tool"
      icon={game.paused ? Play : Pause}
      label={game.paused ? t.game.resume : t.game.pause}
      onclick={() => act('game', { type: 'pause', paused: !game.paused })}
    />
  {/if}
  {#if game.seats.some((seat) => seat.kind === 'local')}
    <Button
      kind="tool"
      icon={Lightbulb}
      label={coaching.helpLabel}
      disabled={!game.canHint}
      onclick={coaching.help}
    />
  {/if}
{/if}
<Button kind="tool" icon={Ellipsis} label={t.game.more} onclick={() => onopen('more')} />
