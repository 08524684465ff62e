// One go at a step: the move, the backend's answer, and the moves that then play out.

import { act, asActionError } from '../backend/app.svelte';
import type { ActionError, Miss, Scene, StepView, TryView } from '../backend/bindings';
import { cue } from '../feedback/cue';
import { askLessons } from './course';

/** Long enough to follow each move of an answer. */
const SEQUEL_MILLISECONDS = 900;

export class Attempt {
  /** Why the last tap was not a legal move. */
  refusal = $state.raw<ActionError>();
  showsHint = $state(false);
  #result = $state.raw<TryView>();
  #shown = $state(0);
  #timer: number | undefined;
  #isWaiting = false;

  constructor(readonly step: StepView) {}

  get scene(): Scene {
    return this.#result?.scenes[this.#shown] ?? this.step.scene;
  }

  get miss(): Miss | undefined {
    return this.#result?.miss ?? undefined;
  }

  get isSolved(): boolean {
    return this.#result?.miss === null;
  }

  get isOpen(): boolean {
    return !this.#result;
  }

  /** Resolves to false for an illegal move. */
  async play(move: string): Promise<boolean> {
    if (this.#isWaiting || !this.isOpen) return true;
    this.#isWaiting = true;
    try {
      const result = await askLessons({ type: 'try', step: this.step.id, move });
      if (!result.miss) await act('lessons', { type: 'solve', step: this.step.id, move });
      this.refusal = undefined;
      this.#result = result;
      this.#show(0);
      return true;
    } catch (thrown) {
      this.refusal = asActionError(thrown);
      return false;
    } finally {
      this.#isWaiting = false;
    }
  }

  /** Takes the move back, and stops whatever is playing out. */
  reset(): void {
    window.clearTimeout(this.#timer);
    this.#result = this.refusal = undefined;
  }

  #show(index: number): void {
    this.#shown = index;
    if (this.#result?.scenes[index + 1]) {
      this.#timer = window.setTimeout(() => this.#show(index + 1), SEQUEL_MILLISECONDS);
    } else if (!this.scene.board.toMove) {
      cue(this.isSolved ? 'win' : 'loss');
    }
  }
}
