<script lang="ts">
  import { FileDown } from '@lucide/icons';
  import { asActionError } from '../backend/app.svelte';
  import type { Paper, VariantView } from '../backend/bindings';
  import Button from '../design/Button.svelte';
  import { toast } from '../feedback/toast-queue.svelte';
  import { errorText } from '../i18n/errors';
  import { locale, t } from '../i18n/language.svelte';
  import { variantName } from '../i18n/names';
  import { saveFile } from '../library/exchange';
  import { askLessons } from './course';
  import { ruleOf } from './rulebook';
  import Shelf from './Shelf.svelte';

  let { variant }: { variant: VariantView } = $props();

  async function save(paper: Paper): Promise<void> {
    try {
      const illustrations = await askLessons({ type: 'rules', variant: variant.name });
      const sheet = {
        variant: variant.name,
        paper,
        language: locale.tag,
        title: variantName(variant),
        rules: illustrations.map(({ topic }) => ruleOf(topic, variant)),
      };
      await saveFile(`ninefold-${variant.name}.pdf`, await askLessons({ type: 'sheet', sheet }));
    } catch (thrown) {
      toast(errorText(asActionError(thrown)));
    }
  }
</script>

<Shelf title={t.learn.sheet.title}>
  <div class="card row">
    <p>{t.learn.sheet.text(variantName(variant))}</p>
    {#each ['a4', 'letter'] as const as paper (paper)}
      <Button icon={FileDown} label={t.learn.sheet[paper]} onclick={() => save(paper)} />
    {/each}
  </div>
</Shelf>

<style>
  p {
    flex: 1 1 20rem;
    min-width: 0;
  }
</style>
