import type { Sound } from './wav';

/**
 * The same sound to an ear, but with no samples or length in common with the original: a touch
 * faster or slower, a little softer, between uneven silences, under the faintest hiss.
 */
export function disguise({ sampleRate, samples }: Sound, random: () => number): Sound {
  const speed = 1 + (random() < 0.5 ? -1 : 1) * (0.005 + random() * 0.015);
  const gain = 0.85 + random() * 0.1;
  const lead = Math.round((0.03 + random() * 0.12) * sampleRate);
  const tail = Math.round((0.03 + random() * 0.3) * sampleRate);
  const length = lead + Math.ceil(samples.length / speed) + tail;

  const disguised = Float32Array.from({ length }, (_, index) => {
    const position = (index - lead) * speed;
    const before = samples[Math.floor(position)] ?? 0;
    const after = samples[Math.floor(position) + 1] ?? 0;
    const sample = before + (after - before) * (position - Math.floor(position));
    return sample * gain + (random() - 0.5) * 0.0005;
  });
  return { sampleRate, samples: disguised };
}
