<script lang="ts">
  import { Scale } from '@lucide/icons';
  import { untrack } from 'svelte';
  import { act } from '../backend/app.svelte';
  import type { Catalogue, Family, Starter, VariantView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import Icon from '../design/Icon.svelte';
  import Page from '../design/Page.svelte';
  import Section from '../design/Section.svelte';
  import Segmented from '../design/Segmented.svelte';
  import Switch from '../design/Switch.svelte';
  import { t } from '../i18n/language.svelte';
  import { variantName } from '../i18n/names';
  import { backToPlay } from '../navigation/navigation.svelte';
  import FamilyPicker from './FamilyPicker.svelte';
  import { choicesIn, nearestOffer } from './offers';
  import SeatPicker from './SeatPicker.svelte';

  let { catalogue }: { catalogue: Catalogue } = $props();
  const { offers, pictures, stops } = $derived(catalogue);
  let setup = $state(untrack(() => catalogue.setup));
  const offer = $derived(offers.find(({ variant }) => variant.name === setup.variant));
  const isYouAgainstComputer = $derived(
    setup.you.type === 'person' && setup.opponent.type === 'computer',
  );

  function choose(change: Partial<VariantView>): void {
    const nearest = offer && nearestOffer(offers, { ...offer.variant, ...change });
    if (nearest) setup.variant = nearest.variant.name;
  }

  function chooseFamily(family: Family): void {
    choose({ ...pictures.find((picture) => picture.variant.family === family)?.variant });
  }

  function starterText(starter: Starter): string {
    if (starter === 'opponent' && isYouAgainstComputer) return t.game.computer;
    return t.setup.starters[starter];
  }

  async function start(): Promise<void> {
    if (await act('game', { type: 'new', setup: $state.snapshot(setup) })) backToPlay();
  }
</script>

{#if offer}
  {const { variant, knownValue, rating } = $derived(offer)}
  {const { sizes, options } = $derived(choicesIn(offers, variant.family))}
  <Page title={t.game.newGame} wide>
    <FamilyPicker {pictures} value={variant.family} onchange={chooseFamily} />
    <div class="columns">
      <Section title={t.setup.players}>
        <SeatPicker
          label={t.setup.opponent}
          person={t.setup.friend}
          {stops}
          seat={setup.opponent}
          onchange={(seat) => (setup.opponent = seat)}
        />
        {#if rating !== null && isYouAgainstComputer}
          <p class="note">{t.setup.rating(rating)}</p>
        {/if}
        <Segmented
          label={t.setup.starter}
          options={['you', 'opponent', 'alternate'] as const}
          value={setup.starter}
          text={starterText}
          onchange={(starter) => (setup.starter = starter)}
        />
        <SeatPicker
          label={t.setup.yourSeat}
          person={t.game.you}
          {stops}
          seat={setup.you}
          onchange={(seat) => (setup.you = seat)}
        />
      </Section>
      <Section title={t.game.rules}>
        {#if sizes.length > 0}
          <Segmented
            label={t.setup.size}
            note={t.setup.lineLength(variant.lineLength)}
            options={sizes}
            value={variant.size}
            text={(size) => `${size}×${size}`}
            onchange={(size) => choose({ size })}
          />
        {/if}
        {#each options as option (option)}
          {const others = $derived(variant.options.filter((other) => other !== option))}
          <Switch
            label={t.game.options[option]}
            note={t.setup.options[option]}
            checked={variant.options.includes(option)}
            onchange={(isOn) => choose({ options: isOn ? [...others, option] : others })}
          />
        {/each}
        <p class="value note" role="status">
          <Icon icon={Scale} />
          {t.setup.knownValues[knownValue ?? 'unknown']}
        </p>
      </Section>
    </div>
    {#snippet footer()}
      <p class="summary note">{variantName(variant)}</p>
      <Button kind="primary" label={t.setup.start} onclick={start} />
    {/snippet}
  </Page>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-5) var(--space-3);
  }

  .value {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-3);
    border-radius: var(--radius-m);
    background: var(--paper);
  }

  .summary {
    flex: 1 1 0;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
