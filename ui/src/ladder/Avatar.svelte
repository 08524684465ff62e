<!-- A person's picture, as wide as `--portrait`: round, where the opponents' are square. -->
<script lang="ts">
  import { avatarSubject } from './avatars';

  let { number }: { number: number } = $props();
  const subject = $derived(avatarSubject(number));
</script>

<img src={new URL(`./avatars/${subject}.svg`, import.meta.url).href} alt="" draggable="false" />

<style>
  img {
    display: block;
    flex: none;
    width: var(--portrait, calc(9 * var(--unit)));
    aspect-ratio: 1;
    border-radius: 50%;
  }
</style>
