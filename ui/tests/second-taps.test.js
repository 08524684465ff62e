import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { guardSecondTaps } from '../src/navigation/second-taps';

let isWorking, stop;

beforeEach(() => {
  isWorking = false;
  stop = guardSecondTaps(() => isWorking);
});
afterEach(() => stop());

function button(words) {
  const element = document.body.appendChild(document.createElement('button'));
  return Object.assign(element, { textContent: words, onclick: vi.fn(), onkeydown: vi.fn() });
}

function tap(element, timeStamp, clientX = 100) {
  for (const type of ['pointerdown', 'mousedown', 'click']) {
    const event = new MouseEvent(type, { bubbles: true, detail: 1, clientX, clientY: 100 });
    element.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: timeStamp }));
  }
}

test('what appears under the finger does not take its second or third tap', () => {
  const resign = button('Resign');
  tap(button('More'), 0);
  tap(resign, 150, 108);
  tap(resign, 300);
  expect(resign.onclick).not.toHaveBeenCalled();
  tap(resign, 600);
  expect(resign.onclick).toHaveBeenCalledOnce();
});

test('a quick tap somewhere else counts', () => {
  const other = button('Share');
  tap(button('More'), 0);
  tap(other, 150, 160);
  expect(other.onclick).toHaveBeenCalledOnce();
});

test('a control may be tapped again, once its work is done and while it says the same', () => {
  const undo = button('Undo');
  tap(undo, 0);
  tap(undo, 100);
  expect(undo.onclick).toHaveBeenCalledTimes(2);
  isWorking = true;
  tap(undo, 200);
  isWorking = false;
  undo.textContent = 'Try again';
  tap(undo, 300);
  expect(undo.onclick).toHaveBeenCalledTimes(2);
});

test('a held Enter stays with its control, and a new press counts', () => {
  const [rematch, cell] = [button('Rematch'), button('')];
  const press = (element, repeat) =>
    element.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, repeat }));
  press(rematch, false);
  press(cell, true);
  expect(cell.onkeydown).not.toHaveBeenCalled();
  press(cell, false);
  expect(cell.onkeydown).toHaveBeenCalledOnce();
});
