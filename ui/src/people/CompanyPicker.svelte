<!-- Who the other person is: one of this device's players, a guest, or a friend elsewhere. -->
<script lang="ts">
  import { app } from '../backend/app.svelte';
  import type { Company } from '../backend/bindings';
  import Segmented from '../design/Segmented.svelte';
  import { t } from '../i18n/language.svelte';
  import Avatar from '../ladder/Avatar.svelte';
  import { LONGEST_NAME } from './players';
  import { personName } from './seats';

  interface Props {
    company: Company;
    /** The friend's. */
    name: string;
  }

  let { company = $bindable(), name = $bindable() }: Props = $props();
  const { people, active } = $derived(app.view.players);
  const others = $derived(people.filter(({ id }) => id !== active));
  const chosen = $derived(others.find(({ id }) => company.type === 'player' && company.id === id));
</script>

{#if company.type === 'friend' || others.length > 0}
  <div class="stack">
    {#if company.type === 'friend'}
      <label>
        {t.people.friend.name}
        <input
          type="text"
          maxlength={LONGEST_NAME}
          autocomplete="off"
          spellcheck="false"
          bind:value={name}
        />
      </label>
      <p class="note">{t.people.friend.how}</p>
    {:else}
      <Segmented
        label={t.people.playWith}
        options={[...others, undefined]}
        value={chosen}
        text={(person) => (person ? personName(person) : t.people.guest)}
        onchange={(person) =>
          (company = person ? { type: 'player', id: person.id } : { type: 'guest' })}
      >
        {#snippet picture(person)}{#if person}<Avatar number={person.avatar} />{/if}{/snippet}
      </Segmented>
    {/if}
  </div>
{/if}

<style>
  .stack {
    --portrait: calc(7 * var(--unit));
    gap: var(--space-2);
    padding: var(--space-1) 0;
  }

  label {
    display: grid;
    gap: var(--space-1);
    font-weight: 600;
  }

  input {
    font-weight: 400;
  }
</style>
