<script lang="ts">
  import type { Level, Seat, Stop } from '../backend/bindings';
  import Segmented from '../design/Segmented.svelte';
  import { t } from '../i18n/language.svelte';
  import LevelPicker from './LevelPicker.svelte';

  interface Props {
    label: string;
    /** What a person in this seat is called. */
    person: string;
    stops: [Stop, number][];
    seat: Seat;
    onchange: (seat: Seat) => void;
  }

  let { label, person, stops, seat, onchange }: Props = $props();
  let lastLevel: Level = { strength: 0, adaptive: false };

  function choose(type: Seat['type']): void {
    if (seat.type === 'computer') lastLevel = seat.level;
    onchange(type === 'person' ? { type, name: null } : { type, level: lastLevel });
  }
</script>

<Segmented
  {label}
  options={['person', 'computer'] as const}
  value={seat.type}
  text={(type) => (type === 'person' ? person : t.game.computer)}
  onchange={choose}
/>
{#if seat.type === 'computer'}
  <LevelPicker
    {stops}
    level={seat.level}
    onchange={(level) => onchange({ type: 'computer', level })}
  />
{/if}
