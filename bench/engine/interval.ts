export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** The mean, and half the width of its 95% interval. */
export function withInterval(samples: readonly number[], digits = 1): string {
  const centre = mean(samples);
  if (samples.length < 2) return centre.toFixed(digits);
  const variance = samples.reduce((sum, sample) => sum + (sample - centre) ** 2, 0) / (samples.length - 1);
  return `${centre.toFixed(digits)} ± ${(1.96 * Math.sqrt(variance / samples.length)).toFixed(digits)}`;
}
