// The game's sounds. They may start only from a tap or a key, and sleep when quiet to spare the battery.
"use strict";

const QUIET_MS = 2000; // after the last sound has ended
const RESUME_MS = 400; // after a call or a lock, iOS may leave resume() pending for ever

function makeSound() {
  const buffers = new Map();
  let audio, hush;
  let isBroken = false;
  let lastEnd = 0;

  function resume(seconds = 0) {
    const context = audio;
    const check = () => { if (context === audio) isBroken = context.state !== "running"; };
    context.resume().then(check, check);
    setTimeout(check, RESUME_MS);
    clearTimeout(hush);
    const now = performance.now();
    lastEnd = Math.max(lastEnd, now + seconds * 1000);
    hush = setTimeout(() => context.suspend().catch(() => {}), lastEnd - now + QUIET_MS);
  }

  return {
    /** Call within a tap or a key. */
    unlock() {
      try {
        if (!audio || isBroken || ["interrupted", "closed"].includes(audio.state)) {
          audio?.close().catch(() => {});
          [audio, isBroken] = [new AudioContext(), false];
        }
        resume();
      } catch {
        // The game goes on in silence.
      }
    },
    play(name, readSamples, rate) {
      if (!audio) return;
      if (!buffers.has(name)) {
        const samples = new Int16Array(readSamples().buffer);
        const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
        const channel = buffer.getChannelData(0);
        for (let n = 0; n < samples.length; n++) channel[n] = samples[n] / 32768;
        buffers.set(name, buffer);
      }
      resume(buffers.get(name).duration);
      const source = new AudioBufferSourceNode(audio, { buffer: buffers.get(name) });
      source.connect(audio.destination);
      source.start();
    },
  };
}
