import { impactFeedback, notificationFeedback } from '@tauri-apps/plugin-haptics';
import type { Cue } from '../feedback/sound';
import { isAndroid, isIPhone } from './system';

export const hasHaptics = isAndroid || isIPhone;

export function vibrate(cue: Cue): void {
  if (hasHaptics) void pulse(cue).catch(() => undefined);
}

function pulse(cue: Cue): Promise<unknown> {
  if (cue === 'refused') return notificationFeedback('warning');
  if (cue === 'win') return notificationFeedback('success');
  return impactFeedback(cue === 'X' || cue === 'O' ? 'light' : 'medium');
}
