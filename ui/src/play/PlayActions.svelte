<script lang="ts">
  import { Ellipsis, Lightbulb, Pause, Play, Redo2, Undo2 } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import type { GameView } from '../backend/bindings';
  import type { Coaching } from '../coach/coaching.svelte';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { bindKeys } from '../navigation/keys.svelte';
  import ResultActions from './ResultActions.svelte';

  interface Props {
    game: GameView;
    coaching: Coaching;
    onmore: () => void;
  }

  let { game, coaching, onmore }: Props = $props();

  const undo = (): unknown => game.canUndo && act('game', { type: 'undo' });
  const redo = (): unknown => game.canRedo && act('game', { type: 'redo' });

  bindKeys({ h: () => coaching.help(), 'mod+z': undo, 'mod+y': redo, 'mod+shift+z': redo });
</script>

{#if game.result}
  <ResultActions {game} />
{:else}
  <Button kind="tool" icon={Undo2} label={t.game.undo} disabled={!game.canUndo} onclick={undo} />
  <Button kind="tool" icon={Redo2} label={t.game.redo} disabled={!game.canRedo} onclick={redo} />
  {#if game.paused !== null}
    <Button
      kind="tool"
      icon={game.paused ? Play : Pause}
      label={game.paused ? t.game.resume : t.game.pause}
      onclick={() => act('game', { type: 'pause', paused: !game.paused })}
    />
  {:else}
    <Button
      kind="tool"
      icon={Lightbulb}
      label={coaching.helpLabel}
      disabled={!game.canHint}
      onclick={coaching.help}
    />
  {/if}
{/if}
<Button kind="tool" icon={Ellipsis} label={t.game.more} onclick={onmore} />
