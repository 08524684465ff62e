import { cubicOut, quadIn } from 'svelte/easing';
import type { TransitionConfig } from 'svelte/transition';
import type { Mark } from '../backend/bindings';
import { centreOf, type Box } from './geometry';

/** A mark in the middle of `box`, as a path whose direction is that of a pen. */
export function markPath(mark: Mark, box: Box): string {
  const { x, y } = centreOf(box);
  const side = Math.min(box.width, box.height);
  if (mark === 'X') {
    const arm = side * 0.215;
    return `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`;
  }
  const radius = side * 0.245;
  const halfTurn = `a${radius} ${radius} 0 0 0 0`;
  return `M${x} ${y - radius}${halfTurn} ${2 * radius}${halfTurn} ${-2 * radius}`;
}

export function markWeight(box: Box): number {
  return Math.min(box.width, box.height) * 0.115;
}

export interface Arrival {
  animated: boolean;
  /** How far the mark falls. Without it, the mark is drawn by a pen. */
  fall?: number;
  delay?: number;
}

/** The transition of a path whose `pathLength` is 1. */
export function arrive(_: Element, { animated, fall, delay }: Arrival): TransitionConfig {
  if (!animated) return {};
  if (fall) {
    const css = (_: number, left: number): string => `transform: translateY(${-left * fall}px)`;
    return { duration: 130 + fall / 8, easing: quadIn, css };
  }
  const css = (done: number): string =>
    `stroke-dasharray: ${done} 2; stroke-opacity: ${Math.ceil(done)}`;
  return { duration: 200, delay, easing: cubicOut, css };
}
