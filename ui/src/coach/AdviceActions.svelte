<!-- The play screen's buttons while the coach has taken over. -->
<script lang="ts">
  import { Eye, Play } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { bindKeys } from '../navigation/keys.svelte';
  import type { Coaching } from './coaching.svelte';
  import MainAction from './MainAction.svelte';
  import ShowActions from './ShowActions.svelte';

  let { coaching }: { coaching: Coaching } = $props();
  const takeBack = (): unknown => coaching.warning && act('game', { type: 'undo' });

  bindKeys({ 'mod+z': takeBack });
</script>

{#if coaching.show.step}
  <ShowActions show={coaching.show} />
{:else}
  <Button kind="tool" icon={Eye} label={t.coach.show.me} onclick={coaching.show.open} />
  <MainAction label={t.coach.takeBack} onclick={takeBack} />
  <Button
    kind="tool"
    icon={Play}
    label={t.coach.keepMove}
    onclick={() => act('coach', { type: 'dismiss' })}
  />
{/if}
