export function report(what: string, ratio: number, bound: 'at least' | 'at most', target: number): void {
  const met = bound === 'at least' ? ratio >= target : ratio <= target;
  console.log(`| ${what} | ${bound} ${target} | ${ratio.toFixed(ratio < 100 ? 2 : 0)}${met ? '' : ', **missed**'} |`);
}

/** A figure that has no target. */
export function note(what: string, ratio: number): void {
  console.log(`| ${what} | | ${ratio.toFixed(ratio < 100 ? 2 : 0)} |`);
}
