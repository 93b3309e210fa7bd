// Sound and touch. Every sound is synthesised: a burst of filtered noise, or a soft tone.
import { preferences } from "../storage/preferences";
import type { StepView } from "../worker/messages";
import { TRAYS } from "./geometry";

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Browsers, iOS above all, let audio start or resume only during a gesture. */
export function wakeAudio() {
  if (!preferences.value.sound || !("AudioContext" in self)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function play(
  build: (audio: AudioContext) => [AudioScheduledSourceNode, AudioNode],
  volume: number,
  seconds: number,
  delay: number,
) {
  if (!preferences.value.sound || audio?.state !== "running") return;
  const [[source, last], gain, start] = [
    build(audio),
    audio.createGain(),
    audio.currentTime + delay,
  ];
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  last.connect(gain).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

function knock(frequency: number, volume: number, delay = 0) {
  play(
    (context) => {
      if (!noise) {
        noise = context.createBuffer(1, context.sampleRate / 8, context.sampleRate);
        const samples = noise.getChannelData(0);
        samples.set(samples.map(() => Math.random() * 2 - 1));
      }
      const source = new AudioBufferSourceNode(context, { buffer: noise });
      return [
        source,
        source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 5 })),
      ];
    },
    volume,
    0.07,
    delay,
  );
}

function chime(semitones: number, delay = 0) {
  play(
    (context) => {
      const tone = new OscillatorNode(context, { frequency: 392 * 2 ** (semitones / 12) });
      return [tone, tone];
    },
    0.09,
    0.6,
    delay,
  );
}

function tick(pattern: number | number[]) {
  if (preferences.value.haptics && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(pattern);
}

/** A pentatonic scale, so that bearing off climbs without a sour note. */
const degree = (index: number) => 12 * Math.floor(index / 5) + ([0, 2, 4, 7, 9][index % 5] ?? 0);

export const feedback = {
  dice() {
    for (const [index, delay] of [0, 0.08, 0.19, 0.27, 0.36].entries()) {
      knock(2600 - index * 220, 0.9 - index * 0.12, delay);
    }
    tick([0, 340, 10]);
  },
  /** `stacks` are the board after the step. */
  step({ target, sends, pins }: StepView, stacks: string[]) {
    const isContact = sends !== null || pins;
    if (target >= TRAYS) chime(degree((stacks[target]?.length ?? 1) - 1) - 7);
    else knock(isContact ? 1500 : 750, isContact ? 2.2 : 1.2, 0.08);
    if (isContact) {
      knock(520, 1.4, 0.19);
      tick([14, 40, 14]);
    }
  },
  cube() {
    knock(380, 2);
    tick(20);
  },
  fanfare(isWin: boolean) {
    for (const [index, note] of (isWin ? [0, 4, 7, 12] : [4, 0, -5]).entries())
      chime(note, index * 0.14);
  },
};
