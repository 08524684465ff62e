import { ask } from '../backend/app.svelte';
import type { NotationExample, StudyQuery, StudyReply } from '../backend/bindings';

type Replies = { [Reply in StudyReply as Reply['type']]: Reply['value'] };

export async function askStudy<Q extends StudyQuery>(query: Q): Promise<Replies[Q['type']]> {
  return (await ask({ area: 'study', query })).value as Replies[Q['type']];
}

/** A few written moves of whichever game is chosen. */
export function exampleOf(variant: () => string): { readonly current?: NotationExample } {
  let current = $state.raw<NotationExample>();
  $effect(() => {
    void askStudy({ type: 'example', variant: variant() }).then((example) => (current = example));
  });
  return {
    get current() {
      return current;
    },
  };
}
