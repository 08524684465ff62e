import { toast } from '../feedback/toast-queue.svelte';
import { t } from '../i18n/language.svelte';
import { sharePicture } from '../platform/sharing';
import type { Subject } from './words';

/** Hands a picture of a position to the share sheet, or on a desktop offers to save it. */
export async function shareAsPicture(subject: Subject): Promise<void> {
  const words = t.board.picture;
  try {
    const { drawPicture } = await import('./picture');
    const name = `ninefold-${subject.board.variant.name}.png`;
    const delivery = await sharePicture(await drawPicture(subject), name, words.share);
    if (delivery === 'saved') toast(words.saved);
  } catch {
    toast(words.failed);
  }
}
