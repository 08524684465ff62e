<script lang="ts">
  import { ask } from '../backend/app.svelte';
  import type { VariantView } from '../backend/bindings';
  import { t } from '../i18n/language.svelte';
  import { variantName } from '../i18n/names';
  import Select from '../design/Select.svelte';

  let { value, onchange }: { value: string; onchange: (name: string) => unknown } = $props();
  let variants = $state.raw<VariantView[]>([]);
  const names = $derived(new Map(variants.map((each) => [each.name, variantName(each)])));

  void ask({ area: 'catalogue' }).then(({ offers, pictures }) => {
    const families = pictures.map(({ variant }) => variant.family);
    variants = offers
      .map(({ variant }) => variant)
      .sort((one, other) => families.indexOf(one.family) - families.indexOf(other.family));
  });
</script>

<Select
  label={t.analysis.game}
  options={[...names.keys()]}
  {value}
  text={(name) => names.get(name) ?? name}
  {onchange}
/>
