// Points as chalk strokes on a Z, as rooms/presenters/slate.py draws them.
const LEFT = 12, WIDTH = 126, TOP = 48, BOTTOM = 132;

const stroke = (x, y, across, down) => `M${Math.round(x)} ${Math.round(y)}l${Math.round(across)} ${Math.round(down)}`;
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

function bundles(count, x, y, width = WIDTH) {
  const step = Math.min(6, width / (count * 1.2 + 1));
  return times(count, (index) => {
    const left = x + step * (1 + 5.8 * Math.floor(index / 5)), place = index % 5, wobble = ((index * 7) % 3) - 1;
    return place === 4 ? stroke(left - step / 2, y + 7, 4.2 * step, -14) : stroke(left + place * step + 1, y - 10 + wobble, -1, 20 - wobble / 2);
  });
}

function crosses(count) {
  const step = Math.min(0.13, 0.62 / Math.max(Math.floor((count - 1) / 2), 1));
  return times(count, (index) => {
    const along = 0.22 + step * Math.floor(index / 2), [across, down] = index % 2 ? [9, 5] : [1, 10];
    return stroke(LEFT + along * WIDTH - across, BOTTOM + along * (TOP - BOTTOM) - down, 2 * across, 2 * down);
  });
}

// No stroke is wiped, and only the rest goes into the next entry.
export function chalked(entries, earned) {
  const marks = { 100: 0, 50: 0, 20: 0 };
  let rest = 0;
  for (const points of entries) {
    rest += points;
    for (const worth of [100, 50, 20]) {
      marks[worth] += Math.floor(rest / worth);
      rest %= worth;
    }
  }
  const strokes = bundles(marks[100], LEFT, TOP) + crosses(marks[50]) + bundles(marks[20], LEFT, BOTTOM);
  return { strokes, rest: rest || "", earned: bundles(earned, 8, 78, 62) };
}
