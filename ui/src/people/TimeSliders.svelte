<script lang="ts">
  import type { TimeControl } from '../backend/bindings';
  import Slider from '../design/Slider.svelte';
  import { formatSeconds } from '../i18n/format';
  import { locale, t } from '../i18n/language.svelte';

  const TIMES = [0.5, 1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 45, 60].map((minutes) => minutes * 60);
  const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30];

  interface Props {
    name: string;
    control: TimeControl;
    onchange: (control: TimeControl) => void;
  }

  let { name, control, onchange }: Props = $props();

  function timeText(seconds: number): string {
    const minutes = new Intl.NumberFormat(locale.tag, { style: 'unit', unit: 'minute' });
    return seconds < 60 ? formatSeconds(seconds) : minutes.format(seconds / 60);
  }
</script>

{#snippet slider(part: keyof TimeControl, stops: number[], text: string)}
  <p class="note" aria-hidden="true">{t.people.clock[part]} <b>{text}</b></p>
  <Slider
    label={t.people.clock[part]}
    {text}
    max={stops.length - 1}
    value={stops.filter((stop) => stop < control[part]).length}
    oninput={(index) => onchange({ ...control, [part]: stops[index] })}
  />
{/snippet}

<fieldset>
  <legend>{name}</legend>
  {@render slider('seconds', TIMES, timeText(control.seconds))}
  {@render slider('increment', INCREMENTS, formatSeconds(control.increment))}
</fieldset>

<style>
  legend {
    font-weight: 600;
  }

  p {
    display: flex;
    justify-content: space-between;
  }

  b {
    color: var(--ink);
  }
</style>
