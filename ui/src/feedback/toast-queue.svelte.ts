export interface Toast {
  text: string;
  action?: { label: string; run: () => unknown };
}

const READING_MILLISECONDS = 5000;

let current = $state.raw<Toast>();
let timer: number | undefined;

export const toasts = {
  get current(): Toast | undefined {
    return current;
  },
};

/** A passing message. One that offers an action stays until it is closed or replaced. */
export function toast(text: string, action?: Toast['action']): void {
  closeToast();
  current = { text, action };
  if (!action) timer = window.setTimeout(closeToast, READING_MILLISECONDS);
}

export function closeToast(): void {
  window.clearTimeout(timer);
  current = undefined;
}
