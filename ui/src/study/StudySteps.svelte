<!-- The buttons and keys that walk along the line on show. -->
<script lang="ts">
  import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from '@lucide/icons';
  import { act } from '../backend/app.svelte';
  import type { StudyView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { t } from '../i18n/language.svelte';
  import { bindKeys } from '../navigation/keys.svelte';

  const WHOLE_GAME = 100;

  let { study }: { study: StudyView } = $props();
  const { cursor } = $derived(study);
  const isAtEnd = $derived(cursor === (study.line.at(-1)?.node ?? 0));

  const step = (plies: number) => (): unknown => act('study', { type: 'step', plies });
  const steps = $derived([
    { icon: ChevronFirst, label: t.analysis.first, plies: -WHOLE_GAME },
    { icon: ChevronLeft, label: t.analysis.previous, plies: -1 },
    { icon: ChevronRight, label: t.analysis.next, plies: 1 },
    { icon: ChevronLast, label: t.analysis.last, plies: WHOLE_GAME },
  ]);

  bindKeys({
    ArrowLeft: step(-1),
    ',': step(-1),
    ArrowRight: step(1),
    '.': step(1),
    Home: step(-WHOLE_GAME),
    End: step(WHOLE_GAME),
  });
</script>

{#each steps as { icon, label, plies } (plies)}
  {const disabled = $derived(plies < 0 ? cursor === 0 : isAtEnd)}
  <Button kind="icon" {icon} {label} {disabled} onclick={step(plies)} />
{/each}
