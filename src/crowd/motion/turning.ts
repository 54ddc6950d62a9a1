import type { Bodies } from '../bodies.js';

/** Radians a second, at most. */
const TURN_RATE = 12;
/** Seconds in which most of a small turn is done. */
const EASING = 0.1;

/** Turns each body a step's worth toward where it looks. */
export function turn(bodies: Bodies, count: number, rate: number): void {
  const { facingX, facingY, lastFacingX, lastFacingY, lookX, lookY } = bodies;
  const most = TURN_RATE / rate;
  const share = 1 / (EASING * rate);
  for (let i = 0; i < count; i++) {
    const x = facingX[i];
    const y = facingY[i];
    lastFacingX[i] = x;
    lastFacingY[i] = y;
    const ahead = x * lookX[i] + y * lookY[i];
    const right = x * lookY[i] - y * lookX[i];
    if (ahead >= 0 && Math.abs(right) <= 1e-4 * ahead) continue;
    const tangent = ahead > 0 ? Math.max(-most, Math.min(most, (share * right) / ahead)) : right < 0 ? -most : most;
    const turnedX = x - y * tangent;
    const turnedY = y + x * tangent;
    const scale = 1 / Math.sqrt(turnedX * turnedX + turnedY * turnedY);
    facingX[i] = turnedX * scale;
    facingY[i] = turnedY * scale;
  }
}
