// Lets one tab work for all of a browser's tabs, which share six connections to a host.
// The tab that was looked at last does it, since a browser may freeze the others. Web Locks would
// be shorter, but a page on plain HTTP does not have them.

const SILENCE_MS = 60_000;

/**
 * Run `work` whenever this tab takes over, until its signal is aborted. It must `broadcast` at
 * least once a minute, or the others assume that this tab has crashed.
 * @template Message
 * @param {(signal: AbortSignal) => void} work
 * @param {(message: Message) => void} receive Gets every tab's messages, this one's included.
 */
export function shareBetweenTabs(work, receive) {
  const channel = new BroadcastChannel(`neu ${location.pathname}`);
  /** @type {AbortController | null} */
  let working = null;
  // When this tab took over. Of two tabs that work, the one with the older claim stops.
  let claim = 0;
  let receivedAt = 0;

  function takeOver() {
    stop();
    claim = Date.now() + Math.random();
    tellClaim();
    working = new AbortController();
    work(working.signal);
  }

  function tellClaim() {
    channel.postMessage({ claim, hidden: document.hidden });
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
    receivedAt = Date.now();
    if (data.message) receive(data.message);
    else if (data.claim > claim && data.hidden && !document.hidden) takeOver();
    else if (data.claim > claim) stop();
    else if (working) tellClaim();
    else if (data.vacant) takeOver();
  };
  // Even the tab that works starts again, since a phone that was locked has dead connections.
  const takeOverIfSeen = () => !document.hidden && takeOver();
  document.addEventListener("visibilitychange", takeOverIfSeen);
  document.addEventListener("resume", takeOverIfSeen);
  document.addEventListener("freeze", handOver);
  addEventListener("online", takeOverIfSeen);
  addEventListener("pageshow", () => !working && takeOverIfSeen());
  addEventListener("pagehide", handOver);
  setInterval(() => !working && Date.now() - receivedAt > SILENCE_MS && takeOver(), SILENCE_MS / 4);

  /** @param {Message} message */
  function broadcast(message) {
    channel.postMessage({ message });
    receive(message);
  }

  return { takeOver, broadcast };
}
