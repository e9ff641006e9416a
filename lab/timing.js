export function median(times) {
  return times.toSorted((a, b) => a - b)[times.length >> 1];
}

/** Such as "412 ms (398 to 530)". */
export function spread(times) {
  const [middle, least, most] = [median(times), Math.min(...times), Math.max(...times)].map(Math.round);
  return `${middle} ms (${least} to ${most})`;
}
