<script lang="ts">
  import { Eye, X } from '@lucide/icons';
  import { onDestroy } from 'svelte';
  import { act } from '../backend/app.svelte';
  import type { SecondTryPhase } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { bindKeys } from '../navigation/keys.svelte';
  import { recoverFocus } from '../navigation/navigation.svelte';
  import MainAction from './MainAction.svelte';

  interface Props {
    phase: SecondTryPhase['type'];
    /** The player made another mistake. */
    hasNext: boolean;
    onshow: () => unknown;
  }

  let { phase, hasNext, onshow }: Props = $props();
  const send = (type: 'stopTrying' | 'findBetter' | 'nextMistake') => (): unknown =>
    act('review', { type });

  bindKeys({ Escape: send('stopTrying') });
  onDestroy(recoverFocus);
</script>

<Button kind="tool" icon={Eye} label={t.coach.show.me} onclick={onshow} />
{#if phase === 'failed'}
  <MainAction label={t.coach.review.tryAgain} onclick={send('findBetter')} />
{:else if phase === 'found' && hasNext}
  <MainAction label={t.coach.review.nextMistake} onclick={send('nextMistake')} />
{/if}
<Button kind="tool" icon={X} label={t.common.close} onclick={send('stopTrying')} />
