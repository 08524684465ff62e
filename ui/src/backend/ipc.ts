import { Channel, invoke } from '@tauri-apps/api/core';
import type { Action, Query, Reply, View } from './bindings';

export function subscribe(onview: (view: View) => void): Promise<View> {
  return invoke('subscribe', { views: new Channel<View>(onview) });
}

export function sendAction(action: Action): Promise<View> {
  return invoke('act', { action });
}

export function sendQuery(query: Query): Promise<Reply> {
  return invoke('query', { query });
}

export function reveal(paper: string | undefined): Promise<void> {
  return invoke('reveal', { paper });
}
