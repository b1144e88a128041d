// Lets one tab work for all of a browser's tabs, which share six connections to a host.
// The tab that was looked at last does it, since a browser may freeze the others. Web Locks would
// be shorter, but a page on plain HTTP does not have them.

const SILENCE_MS = 60_000;

/**
 * Run `work` whenever it falls to this tab, until its signal is aborted. It must `tell` the others
 * something every minute, or they take this tab for crashed.
 * @template Message
 * @param {(signal: AbortSignal) => void} work
 * @param {(message: Message) => void} hear Gets what any tab tells, this one included.
 */
export function shareBetweenTabs(work, hear) {
  const channel = new BroadcastChannel(`neu ${location.pathname}`);
  /** @type {AbortController | null} */
  let working = null;
  let claim = 0;
  let heardAt = 0;

  function takeOver() {
    stop();
    claim = Date.now() + Math.random();
    channel.postMessage({ claim });
    working = new AbortController();
    work(working.signal);
  }

  function stop() {
    working?.abort();
    working = null;
  }

  function handOver() {
    if (working) channel.postMessage({ vacant: true });
    stop();
  }

  channel.onmessage = ({ data }) => {
    heardAt = Date.now();
    if (data.message) hear(data.message);
    else if (data.claim > claim) stop();
    else if (working) channel.postMessage({ claim });
    else if (data.vacant) takeOver();
  };
  const whenSeen = () => !working && !document.hidden && takeOver();
  document.addEventListener("visibilitychange", whenSeen);
  document.addEventListener("freeze", handOver);
  addEventListener("pageshow", whenSeen);
  addEventListener("pagehide", handOver);
  setInterval(() => !working && Date.now() - heardAt > SILENCE_MS && takeOver(), SILENCE_MS / 4);

  /** @param {Message} message */
  function tell(message) {
    channel.postMessage({ message });
    hear(message);
  }

  return { takeOver, tell };
}
