/** Processor time, which a busy machine disturbs less than it does the clock. */
export function timed(times, work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
  return result;
}

export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function percent(outcomes) {
  return (100 * outcomes.filter(Boolean).length) / outcomes.length;
}

/** Prints a figure. One that misses its goal fails the run. */
export function report(name, value, unit, { atMost, atLeast } = {}) {
  const met = !(value > atMost || value < atLeast || Number.isNaN(value));
  const goal = atMost ?? atLeast;
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  const verdict = goal === undefined ? '' : `${met ? 'meets' : 'MISSES'} ${goal}`;
  console.log(`${name.padEnd(46)}${figure.padEnd(15)}${verdict}`.trimEnd());
  if (!met) process.exitCode = 1;
}
