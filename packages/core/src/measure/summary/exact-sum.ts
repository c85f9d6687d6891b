/**
 * A sum kept without rounding, as parts that do not overlap (Shewchuk, "Adaptive Precision Floating-Point
 * Arithmetic", 1997). Neither the order of records nor how they are split over files and threads can change it.
 * It is a plain array so that it can cross threads.
 */
export type ExactSum = number[];

export function addTo(parts: ExactSum, value: number): void {
  let carry = value;
  let kept = 0;
  for (let index = 0; index < parts.length; index += 1) {
    const part = parts[index] as number;
    if (part === 0) break;
    const sum = carry + part;
    const error = Math.abs(carry) < Math.abs(part) ? carry - (sum - part) : part - (sum - carry);
    if (error !== 0) parts[kept++] = error;
    carry = sum;
  }
  parts[kept] = carry;
  // Zeros fill the places left over, as shortening the array would cost more than all the rest.
  for (let index = kept + 1; index < parts.length; index += 1) parts[index] = 0;
}

/** The nearest number to the exact sum, whichever parts represent it. */
export function totalOf(parts: ExactSum): number {
  let total = 0;
  for (let index = parts.length - 1; index >= 0; index -= 1) {
    const part = parts[index] as number;
    const sum = total + part;
    const error = part - (sum - total);
    total = sum;
    if (error === 0) continue;
    // A tie was rounded to even, but the smaller parts may tip it.
    const tipped = total + 2 * error;
    return error * (parts[index - 1] ?? 0) > 0 && tipped - total === 2 * error ? tipped : total;
  }
  return total;
}
