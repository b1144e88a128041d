// Moves through a replay by pointer. A native slider would also take a swipe that scrolls the page.

const SWIPE_PX = 8;

/**
 * Call `seek` with a share from 0 to 1 when `track` is tapped or dragged sideways.
 * @param {HTMLElement} track
 * @param {(share: number) => void} seek
 */
export function onScrub(track, seek) {
  /** @type {{ x: number, y: number, dragging: boolean } | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function seekTo({ clientX }) {
    const { left, width } = track.getBoundingClientRect();
    seek((clientX - left) / width);
  }

  track.onpointerdown = (event) => {
    if (event.button !== 0) return;
    press = { x: event.clientX, y: event.clientY, dragging: event.pointerType === "mouse" };
    track.setPointerCapture(event.pointerId);
    if (press.dragging) seekTo(event);
  };
  track.onpointermove = (event) => {
    if (!press) return;
    const across = Math.abs(event.clientX - press.x);
    press.dragging ||= across > Math.max(SWIPE_PX, Math.abs(event.clientY - press.y));
    if (press.dragging) seekTo(event);
  };
  track.onpointerup = (event) => {
    if (press && Math.abs(event.clientY - press.y) <= SWIPE_PX) seekTo(event);
    press = null;
  };
  track.onpointercancel = () => (press = null);
}
