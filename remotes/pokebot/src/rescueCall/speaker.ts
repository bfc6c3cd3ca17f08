declare global {
  interface Navigator {
    /** Safari's alone so far. */
    audioSession?: { type: string };
  }
}

const LONGEST_PLAY_S = 5;

// Web Audio, because iPhones ignore an audio element's volume.
let output: { context: AudioContext; gain: GainNode } | undefined;
let playing: AudioBufferSourceNode | undefined;

/** Call this within the user's tap: a browser allows no sound to start without one. */
export function wakeSpeaker(): void {
  // Without this, an iPhone's silent switch mutes Web Audio.
  if (navigator.audioSession) navigator.audioSession.type = 'playback';
  if (!output) {
    const context = new AudioContext();
    output = { context, gain: context.createGain() };
    output.gain.connect(context.destination);
  }
  void output.context.resume();
}

export function setSpeakerVolume(volume: number): void {
  if (output) output.gain.gain.value = volume;
}

/** Plays one cry at a time, and returns a function that stops it. */
export function playSound(sound: AudioBuffer, onEnd: () => void): () => void {
  if (!output) throw new Error('The speaker has not been woken.');
  playing?.stop();
  const source = new AudioBufferSourceNode(output.context, { buffer: sound });
  source.connect(output.gain);
  source.onended = onEnd;
  source.start(0, 0, LONGEST_PLAY_S);
  playing = source;
  return () => {
    // The event comes later, and must not end a play that has begun meanwhile.
    source.onended = null;
    source.stop();
  };
}
