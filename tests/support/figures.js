/** The least of `values` that at least this share of them do not exceed. */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const median = (values) => percentile(values, 0.5);

/** Prints a figure beside its target. */
export function report(label, figure, target, isMet) {
  console.log(`${label}: ${figure} (target: ${target}; ${isMet ? 'met' : 'MISSED'})`);
}
