// A file of weights in three fifths of what gzip makes of it, and without loss. Each number is
// guessed from those before it, and an arithmetic coder writes how far the guess was out.
// The build packs and the same build unpacks, so the form may change freely.

// The layout of Weights in core/ai/weights.h. Were it wrong, files would only pack worse.
const [LAYERS, ROWS, NEURONS, ROW_LANES, OUTPUT_ROWS, MOBILITIES] = [3, 201, 128, 136, 10, 32];
const LAYER_LANES = ROWS * ROW_LANES + OUTPUT_ROWS * NEURONS + MOBILITIES;
const FORCES = 126;
const [WINDOWS, WINDOW_BYTES] = [8, 2 * 6561];
const FORCES_AT = 2 * LAYERS * LAYER_LANES;
const WINDOWS_AT = FORCES_AT + 2 * FORCES * FORCES;
const VIEW_BYTES = WINDOWS * WINDOW_BYTES;
const REST_AT = WINDOWS_AT + 2 * VIEW_BYTES;

/** Contexts: each kind of number has 256, and each context the odds of 64 decisions. */
const [PLAIN, ROW, OUTPUT, FORCE, WINDOW, CONTEXTS] = [0, 256, 512, 768, 1024, 2048];

/** Writes a number and gives it back, or ignores it and gives the one read. @typedef {(context: number, value: number) => number} Code */

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.max(-most, Math.min(most, value));
const bitLength = (/** @type {number} */ value) => 32 - Math.clz32(value);

/** @param {Uint8Array} [input] what to read; without it, numbers are written */
function coder(input) {
  /** @type {number[]} */
  const output = [];
  const odds = new Uint16Array(64 * CONTEXTS).fill(1 << 15);
  const seen = new Uint8Array(64 * CONTEXTS);
  // All three are unsigned, in the bits of signed integers.
  let [low, high, read, at] = [0, -1, 0, 0];
  while (input && at < 4) read = (read << 8) | input[at++];

  /** @type {(decision: number, yes: boolean) => boolean} */
  function decide(decision, yes) {
    const chance = odds[decision];
    const middle = (low + Math.imul((high - low) >>> 12, (chance >> 4) | 1)) | 0;
    if (input) yes = read >>> 0 <= middle >>> 0;
    if (yes) high = middle;
    else low = (middle + 1) | 0;
    if (seen[decision] < 255) seen[decision]++;
    odds[decision] += (((yes ? 0xffff : 0) - chance) / (seen[decision] + 1)) | 0;
    for (; (low ^ high) >>> 24 === 0; low <<= 8, high = (high << 8) | 255) {
      if (input) read = (read << 8) | input[at++];
      else output.push(low >>> 24);
    }
    return yes;
  }

  /** Whether it is zero, its sign, its length in bits, then those bits. @type {Code} */
  function code(context, value) {
    const first = 64 * context;
    if (decide(first, value === 0)) return 0;
    const negative = decide(first + 1, value < 0);
    const magnitude = Math.abs(value);
    let length = 1;
    while (length < 17 && decide(first + 2 * length + +negative, bitLength(magnitude) > length))
      length++;
    let found = 1;
    for (let place = length - 2; place >= 0; place--) {
      // Only the first of them leans either way.
      const decision = found === 1 ? first + 40 + length : 63;
      found = 2 * found + +decide(decision, (magnitude & (1 << place)) !== 0);
    }
    return negative ? -found : found;
  }

  return { code, end: () => Uint8Array.from([...output, (low >>> 24) + 1]) };
}

/** A row's numbers are about as large as those of the same neuron. @type {(code: Code, lanes: Int16Array, start: number) => void} */
function codeLayer(code, lanes, start) {
  const rows = lanes.subarray(start, start + ROWS * ROW_LANES);
  const grain = code(
    PLAIN + 2,
    rows.some((lane, at) => at % ROW_LANES < NEURONS && lane % 2) ? 1 : 2,
  );
  const sizes = new Int32Array(NEURONS).fill(128);
  let used = 2;
  for (let row = 0, at = start; row < ROWS; row++, at += ROW_LANES) {
    // The windows' digits are the same in every layer.
    for (let lane = at + NEURONS; lane < at + ROW_LANES; lane++) {
      const guess = start ? lanes[lane - LAYER_LANES] : 0;
      lanes[lane] = guess + code(PLAIN + +(start > 0), lanes[lane] - guess);
    }
    if (!code(PLAIN + 2, +lanes.subarray(at, at + NEURONS).some(Boolean))) continue;
    let size = 64;
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      const usual = Math.min(15, Math.trunc(sizes[neuron] / used / 24));
      // A row that training never met stays small.
      const context = size < 16 * (neuron + 1) ? 16 : usual;
      const lane = grain * code(ROW + context, lanes[at + neuron] / grain);
      lanes[at + neuron] = lane;
      sizes[neuron] += Math.abs(lane);
      size += Math.abs(lane);
    }
    used++;
  }
  const outputs = start + ROWS * ROW_LANES;
  for (let at = outputs; at < start + LAYER_LANES; at++) {
    const row = Math.floor((at - outputs) / NEURONS);
    const follows = row > 1 && row < OUTPUT_ROWS;
    const guess = follows ? lanes[at - 2 * NEURONS] : 0;
    lanes[at] = guess + code(OUTPUT + +follows, lanes[at] - guess);
  }
}

/** @type {(code: Code, bytes: Int8Array) => void} */
function codeForces(code, bytes) {
  for (let at = FORCES_AT; at < WINDOWS_AT; at++) {
    const [left, above] = [bytes[at - 2], at < FORCES_AT + 2 * FORCES ? 0 : bytes[at - 2 * FORCES]];
    const context = 8 * +(left !== 0) + 4 * +(above !== 0) + 2 * +(bytes[at - 1] !== 0) + (at & 1);
    bytes[at] = code(FORCE + context, bytes[at]);
  }
}

/** The trainer shares a state's weights among windows and phases, and negated among views. @type {(code: Code, bytes: Int8Array, from: number) => void} */
function codeWindows(code, bytes, from) {
  const windows = bytes.subarray(WINDOWS_AT, REST_AT);
  const grain = code(PLAIN + 2, windows.some((value) => value % 3) ? 1 : 3);
  const sums = new Int32Array(WINDOW_BYTES);
  for (let at = from; at < from + VIEW_BYTES; at++) {
    const [entry, earlier, isOpening] = [at % WINDOW_BYTES, Math.floor(at / WINDOW_BYTES), at & 1];
    const mean = earlier && sums[entry] / earlier;
    let guess = at < VIEW_BYTES ? mean : -0.9 * windows[at - VIEW_BYTES];
    if (isOpening && at < VIEW_BYTES) guess = 0.8 * windows[at - 1] + 0.2 * mean;
    else if (isOpening) guess += 0.35 * windows[at - 1] + 0.3 * windows[at - VIEW_BYTES - 1];
    const near = Math.round(guess / grain);
    const leaning = Math.round(4 * (guess / grain - near));
    const kind = 2 * +(at >= VIEW_BYTES) + isOpening;
    const context = 256 * kind + 35 * +(earlier === 0) + 5 * (within(near, 3) + 3) + leaning + 2;
    windows[at] = grain * (near + code(WINDOW + context, windows[at] / grain - near));
    sums[entry] += windows[at];
  }
}

/** One walk serves both ways: its steps leave in `weights` what `code` gives. @type {(code: Code, weights: ArrayBuffer) => (() => void)[]} */
function stepsOver(code, weights) {
  const [lanes, bytes] = [new Int16Array(weights), new Int8Array(weights)];
  return [
    ...Array.from({ length: LAYERS }, (_, at) => () => codeLayer(code, lanes, at * LAYER_LANES)),
    () => codeWindows(code, bytes, 0),
    () => codeWindows(code, bytes, VIEW_BYTES),
    () => {
      codeForces(code, bytes);
      for (let at = REST_AT; at < bytes.length; at++) bytes[at] = code(PLAIN + 3, bytes[at]);
    },
  ];
}

/** @param {Uint8Array} weights */
export function packWeights(weights) {
  const { code, end } = coder();
  code(PLAIN + 2, weights.length - REST_AT);
  for (const step of stepsOver(code, new Uint8Array(weights).buffer)) step();
  return end();
}

/** A step at a time, so that the page goes on answering. @param {ArrayBuffer} packed */
export async function unpackWeights(packed) {
  const { code } = coder(new Uint8Array(packed));
  const weights = new ArrayBuffer(REST_AT + code(PLAIN + 2, 0));
  for (const step of stepsOver(code, weights)) {
    step();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return weights;
}
