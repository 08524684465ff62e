// Short synthesised tones: bundled audio files are silent on some Linux systems.

export type Cue = 'X' | 'O' | 'board' | 'refused' | 'lowTime' | 'win' | 'loss' | 'draw';

/** Pitches in hertz, played one after another. */
const MELODIES: Record<Cue, number[]> = {
  X: [523],
  O: [392],
  board: [587, 784],
  refused: [165],
  lowTime: [880, 880, 880],
  win: [523, 659, 784, 1047],
  loss: [392, 330, 262],
  draw: [440, 440],
};
const NOTE_SPACING = 0.1;
const NOTE_LENGTH = 0.22;
const VOLUME = 0.09;
const LINGER_MILLISECONDS = 2000;

let context: AudioContext | undefined;
let sleepTimer: number | undefined;

export async function playSound(cue: Cue): Promise<void> {
  try {
    context ??= new AudioContext();
    window.clearTimeout(sleepTimer);
    // A running context uses the processor even in silence.
    sleepTimer = window.setTimeout(silence, LINGER_MILLISECONDS);
    await context.resume();
    for (const [index, pitch] of MELODIES[cue].entries()) {
      playNote(context, pitch, context.currentTime + index * NOTE_SPACING);
    }
  } catch {
    // A device without sound plays on in silence.
  }
}

export function silence(): void {
  context?.suspend().catch(() => undefined);
}

function playNote(audio: AudioContext, frequency: number, start: number): void {
  const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + NOTE_LENGTH);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + NOTE_LENGTH);
}
