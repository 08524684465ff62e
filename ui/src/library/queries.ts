import { asActionError, ask } from '../backend/app.svelte';
import type { LibraryProgress, LibraryQuery, LibraryReply } from '../backend/bindings';
import { toast } from '../feedback/toasts.svelte';
import { errorText } from '../i18n/errors';

type ReplyTo<Q extends LibraryQuery> = Extract<LibraryReply, { type: Q['type'] }>['value'];

/** Keeps asking while the backend reads the games. Shows a refusal, and then gives undefined. */
export async function askLibrary<Q extends LibraryQuery>(
  query: Q,
  onprogress?: (progress: LibraryProgress) => void,
): Promise<ReplyTo<Q> | undefined> {
  try {
    for (;;) {
      const reply = await ask({ area: 'library', query });
      if (reply.type !== 'reading') return reply.value as ReplyTo<Q>;
      onprogress?.(reply.value);
    }
  } catch (thrown) {
    toast(errorText(asActionError(thrown)));
    return undefined;
  }
}
