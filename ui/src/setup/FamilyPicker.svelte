<script lang="ts">
  import type { BoardView, Family, VariantView } from '../backend/bindings';
  import BoardPicture from '../board/BoardPicture.svelte';
  import { t } from '../i18n/language.svelte';

  interface Props {
    pictures: BoardView[];
    value: Family;
    /** Gives the family's plain form, which is the one in its picture. */
    onchange: (plain: VariantView) => void;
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
          onchange={() => onchange(picture.variant)}
        />
        <span class="picture"><BoardPicture board={picture} /></span>
        <b>{t.game.families[family]}</b>
      </label>
    {/each}
  </div>
  <p class="note">{t.setup.families[value]}</p>
</fieldset>

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(4rem, 100%), 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--space-1);
    place-items: center;
    padding: calc(1.5 * var(--unit)) calc(var(--space-1) / 2);
    border-radius: var(--radius-m);
    transition: box-shadow var(--quick);
  }

  .chosen {
    box-shadow: 0 0 0 2.5px var(--accent);
  }

  .picture {
    display: grid;
    align-items: center;
    width: min(86%, 20 * var(--unit));
    aspect-ratio: 1;
    padding: var(--space-1);
    border-radius: var(--radius-s);
    background: var(--paper);
  }

  b {
    max-width: 100%;
    font-size: var(--text-xs);
    font-weight: 650;
    line-height: 1.1;
    text-align: center;
  }

  .note {
    margin-top: var(--space-2);
    text-align: center;
  }

  @media (min-width: 860px) {
    .cards {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-3);
    }

    label {
      padding: var(--space-3) var(--space-2);
      border-radius: var(--radius-l);
    }

    .picture {
      width: 66%;
      padding: var(--space-2);
    }

    b {
      font: 600 1.125rem / 1.2 var(--font-title);
    }
  }
</style>
