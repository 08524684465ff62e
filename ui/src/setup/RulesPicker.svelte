<!-- A game's optional rules, and for those who ask, what perfect play makes of them. -->
<script lang="ts">
  import { Scale } from '@lucide/icons';
  import type { Offer, VariantView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Switch from '../design/Switch.svelte';
  import { t } from '../i18n/language.svelte';

  interface Props {
    offer: Offer;
    options: VariantView['options'];
    onchange: (options: VariantView['options']) => void;
  }

  let { offer, options, onchange }: Props = $props();
  const { variant, knownValue } = $derived(offer);
  let askedAbout = $state<string>();
  const isTold = $derived(askedAbout === variant.name);
</script>

{#each options as option (option)}
  {const others = $derived(variant.options.filter((other) => other !== option))}
  <Switch
    label={t.game.options[option]}
    note={t.setup.options[option]}
    checked={variant.options.includes(option)}
    onchange={(isOn) => onchange(isOn ? [...others, option] : others)}
  />
{/each}
<div>
  <Button
    icon={Scale}
    label={t.setup.whoWins}
    aria-expanded={isTold}
    onclick={() => (askedAbout = isTold ? undefined : variant.name)}
  />
  <p class="note" role="status">{isTold ? t.setup.knownValues[knownValue ?? 'unknown'] : ''}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  p:not(:empty) {
    margin-top: var(--space-2);
  }
</style>
