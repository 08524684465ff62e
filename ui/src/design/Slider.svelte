<script lang="ts">
  interface Props {
    label: string;
    value: number;
    /** The value in words. */
    text: string;
    min?: number;
    max: number;
    oninput: (value: number) => unknown;
  }

  let { label, value, text, min = 0, max, oninput }: Props = $props();
</script>

<input
  type="range"
  aria-label={label}
  aria-valuetext={text}
  {min}
  {max}
  {value}
  style:--filled="{(100 * (value - min)) / (max - min || 1)}%"
  oninput={(event) => oninput(event.currentTarget.valueAsNumber)}
/>

<style>
  input {
    display: block;
    width: 100%;
    height: var(--target);
    border-radius: var(--radius-s);
    background: none;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-runnable-track {
    height: var(--space-2);
    border-radius: var(--radius-s);
    background: linear-gradient(to right, var(--accent) var(--filled), var(--well) var(--filled));
    box-shadow: inset 0 0 0 1px var(--hairline);
  }

  input::-webkit-slider-thumb {
    width: var(--space-5);
    height: var(--space-5);
    margin-top: calc(-1 * var(--space-2));
    border: var(--space-1) solid var(--accent);
    border-radius: 50%;
    background: var(--surface);
    appearance: none;
  }
</style>
