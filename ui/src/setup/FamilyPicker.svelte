<script lang="ts">
  import type { BoardView, Family } from '../backend/bindings';
  import BoardPicture from '../board/BoardPicture.svelte';
  import { t } from '../i18n/language.svelte';

  interface Props {
    pictures: BoardView[];
    value: Family;
    onchange: (family: Family) => void;
  }

  let { pictures, value, onchange }: Props = $props();
</script>

<fieldset>
  <legend class="visually-hidden">{t.setup.game}</legend>
  <div class="cards">
    {#each pictures as picture (picture.variant.family)}
      {const { family } = $derived(picture.variant)}
      <label class={['card', { chosen: family === value }]}>
        <input
          class="covering-input"
          type="radio"
          name="family"
          checked={family === value}
          onchange={() => onchange(family)}
        />
        <span class="picture"><BoardPicture board={picture} /></span>
        <span class="words">
          <b>{t.game.families[family]}</b>
          <span class="note">{t.setup.families[family]}</span>
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-2);
    transition: box-shadow var(--quick);
  }

  .chosen {
    box-shadow: 0 0 0 2.5px var(--accent);
  }

  .picture {
    flex: none;
    width: calc(20 * var(--unit));
    padding: calc(1.5 * var(--unit));
    border-radius: var(--radius-m);
    background: var(--paper);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(var(--space-1) / 2);
    line-height: 1.25;
  }

  b {
    font: 600 1.125rem / 1.2 var(--font-title);
  }

  @media (min-width: 860px) {
    .cards {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: var(--space-3);
    }

    label {
      flex-direction: column;
      align-items: stretch;
      padding: var(--space-2) var(--space-2) var(--space-3);
    }

    .picture {
      width: auto;
      padding: var(--space-3) 24%;
    }

    .words {
      padding-inline: var(--space-2);
    }
  }
</style>
