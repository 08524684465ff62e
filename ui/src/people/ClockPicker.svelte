<script lang="ts">
  import { untrack } from 'svelte';
  import type { TimeControl } from '../backend/bindings';
  import Segmented from '../design/Segmented.svelte';
  import Switch from '../design/Switch.svelte';
  import { t } from '../i18n/language.svelte';
  import { controlText, isSameControl, PRESETS } from './time';
  import TimeSliders from './TimeSliders.svelte';

  type Times = [TimeControl, TimeControl];
  type Choice = TimeControl | 'off' | 'custom';

  const FIRST_CUSTOM: TimeControl = { seconds: 300, increment: 0 };

  interface Props {
    /** Yours, then the opponent's. */
    clock: Times | null;
    names: [string, string];
  }

  let { clock = $bindable(), names }: Props = $props();

  let choice = $state.raw(untrack(() => choiceOf(clock)));
  let givesOdds = $state(untrack(() => !!clock && !isSameControl(...clock)));

  function choiceOf(times: Times | null): Choice {
    if (!times) return 'off';
    return PRESETS.find((preset) => times.every((it) => isSameControl(it, preset))) ?? 'custom';
  }

  function choose(chosen: Choice): void {
    [choice, givesOdds] = [chosen, false];
    if (chosen === 'off') clock = null;
    else setBoth(chosen === 'custom' ? (clock?.[0] ?? FIRST_CUSTOM) : chosen);
  }

  function setBoth(control: TimeControl): void {
    clock = [{ ...control }, { ...control }];
  }
</script>

<Segmented
  label={t.people.clock.title}
  options={['off', ...PRESETS, 'custom'] as Choice[]}
  value={choice}
  text={(option) => (typeof option === 'string' ? t.people.clock[option] : controlText(option))}
  note={typeof choice === 'string'
    ? undefined
    : t.people.clock.meaning(choice.seconds / 60, choice.increment)}
  onchange={choose}
/>
{#if choice === 'custom' && clock}
  {const [yours, theirs] = $derived(clock)}
  <Switch
    label={t.people.clock.odds}
    checked={givesOdds}
    onchange={(isOn) => {
      givesOdds = isOn;
      setBoth(yours);
    }}
  />
  {#if givesOdds}
    <TimeSliders name={names[0]} control={yours} onchange={(it) => (clock = [it, theirs])} />
    <TimeSliders name={names[1]} control={theirs} onchange={(it) => (clock = [yours, it])} />
  {:else}
    <TimeSliders name={t.people.clock.each} control={yours} onchange={setBoth} />
  {/if}
{/if}
