const KEYS = {
  ArrowLeft: 'left',
  KeyA: 'left',
  ArrowRight: 'right',
  KeyD: 'right',
  ArrowUp: 'jump',
  KeyW: 'jump',
  Space: 'jump',
};
const THIRDS = ['left', 'right', 'jump'];

/** Listens to keys and fingers. Returns a function to call once a frame for what they ask. */
export function listen() {
  /** The action of each key and pointer that is down. */
  const held = new Map();
  // A tap can begin and end between two frames.
  let tapped = false;

  function press(source, action) {
    held.set(source, action);
    tapped ||= action === 'jump';
  }
  const thirdUnder = ({ clientX }) => THIRDS[Math.floor((3 * clientX) / innerWidth)];

  addEventListener('keydown', ({ code, repeat }) => repeat || press(code, KEYS[code]));
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('pointerdown', (event) => press(event.pointerId, thirdUnder(event)));
  addEventListener('pointermove', (event) => {
    if (held.has(event.pointerId)) held.set(event.pointerId, thirdUnder(event));
  });
  for (const type of ['pointerup', 'pointercancel']) {
    addEventListener(type, ({ pointerId }) => held.delete(pointerId));
  }
  addEventListener('blur', () => held.clear());

  return () => {
    const actions = new Set(held.values());
    const direction = Number(actions.has('right')) - Number(actions.has('left'));
    const input = { direction, jump: tapped || actions.has('jump'), tapped };
    tapped = false;
    return input;
  };
}
