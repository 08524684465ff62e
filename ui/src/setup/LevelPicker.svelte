<script lang="ts">
  import { app, prefer } from '../backend/app.svelte';
  import type { Level, Stop } from '../backend/bindings';
  import Segmented from '../design/Segmented.svelte';
  import Slider from '../design/Slider.svelte';
  import Switch from '../design/Switch.svelte';
  import { formatSeconds } from '../i18n/format';
  import { t } from '../i18n/language.svelte';
  import { stopName } from '../i18n/names';

  interface Props {
    /** The named places on the dial, from the weakest up. */
    stops: [Stop, number][];
    level: Level;
    onchange: (level: Level) => void;
  }

  let { stops, level, onchange }: Props = $props();

  const THINK_MILLISECONDS = [500, 1000, 3000, 10_000];

  const [stop, reached] = $derived(
    stops.filter(([, strength]) => strength <= level.strength).at(-1) ?? (['easy', 0] as const),
  );
  const name = $derived(stopName(stop, level.strength - reached));
  const strengths = $derived(new Map(stops));
  const setStrength = (strength = 0): void => onchange({ strength, adaptive: false });
</script>

{#if !level.adaptive}
  <div>
    <Segmented
      label={t.setup.level}
      hideLabel
      options={[...strengths.keys()]}
      value={level.strength === reached ? stop : undefined}
      text={(option) => (option ? t.game.stops[option] : '')}
      onchange={(option) => setStrength(option && strengths.get(option))}
    />
    <Slider
      label={t.setup.strength}
      max={stops.at(-1)?.[1] ?? 0}
      value={level.strength}
      text={name}
      oninput={setStrength}
    />
    <p class="note"><b>{name}.</b> {t.setup.stops[stop]}</p>
  </div>
  {#if stop === 'expert'}
    <Segmented
      label={t.setup.thinkTime}
      options={THINK_MILLISECONDS}
      value={app.preferences.thinkMilliseconds}
      text={(milliseconds) => formatSeconds(milliseconds / 1000)}
      onchange={(thinkMilliseconds) => prefer({ thinkMilliseconds })}
    />
  {/if}
{/if}
<Switch
  label={t.game.adaptive}
  note={t.setup.adaptive}
  checked={level.adaptive}
  onchange={(adaptive) => onchange({ ...level, adaptive })}
/>
