<!-- What a game that goes on has to say: whose turn it is, and small offers. -->
<script lang="ts">
  import { act, app } from '../backend/app.svelte';
  import type { ActionError, GameView, Mark } from '../backend/bindings';
  import MarkChooser from '../board/MarkChooser.svelte';
  import StatusLine from '../board/StatusLine.svelte';
  import Button from '../design/Button.svelte';
  import { errorText } from '../i18n/errors';
  import { t } from '../i18n/language.svelte';
  import { statusOf } from './status';
  import TutorialOffer from './TutorialOffer.svelte';

  interface Props {
    game: GameView;
    refusal?: ActionError;
    /** The mark chosen in a Wild game. */
    mark: Mark;
  }

  let { game, refusal, mark = $bindable() }: Props = $props();

  const variant = $derived(game.board.variant);
  const status = $derived(
    refusal ? { text: errorText(refusal) } : statusOf(game, app.view.searchFailed),
  );
  const offersTutorial = $derived(app.preferences.offerTutorial && variant.family === 'ultimate');
</script>

<StatusLine {...status} tone={refusal ? 'bad' : 'plain'}>
  {#if variant.options.includes('wild') && game.paused === null}<MarkChooser bind:mark />{/if}
</StatusLine>
{#if game.canAgreeDraw}
  <StatusLine text={t.game.deadDraw}>
    <Button label={t.game.endInDraw} onclick={() => act('game', { type: 'agreeDraw' })} />
  </StatusLine>
{:else if offersTutorial}
  <TutorialOffer />
{/if}
