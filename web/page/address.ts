import type { Change, ViewState } from '../widgets/base/widget.ts';
import { encodeLink } from './link.ts';

/** Edits closer together than this share an entry in the history. */
const RUN_MS = 2500;
/** Browsers ignore or refuse a page that rewrites its address much more often. */
const MIN_INTERVAL_MS = 120;

/** Starts the state of the history entries that the page wrote itself. */
const OWN_ENTRY = 'pipsum';

/** The name of the current entry, if the page wrote it. It stays when the address is rewritten. */
export function ownEntry(): string | undefined {
  const { state } = history;
  return typeof state === 'string' && state.startsWith(OWN_ENTRY) ? state : undefined;
}

const ENTRY_COPY = 'pipsum.entry';

/** Chromium drops the state of an entry that is rewritten as it reloads, so the tab keeps a copy. */
function copyEntry(): void {
  try {
    sessionStorage.setItem(ENTRY_COPY, ownEntry() ?? '');
  } catch {
    // Without storage there is no draft for the entry to lead to.
  }
}

function restoreEntry(): void {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type !== 'reload' || ownEntry()) return;
  try {
    const entry = sessionStorage.getItem(ENTRY_COPY);
    if (entry) history.replaceState(entry, '');
  } catch {
    // The address is opened as a link.
  }
}

/** Keeps the address bar and the history in step with the state. */
export class Address {
  readonly #written: () => void;
  #pending: { state: ViewState; push: boolean }[] = [];
  #writing: Promise<void> | undefined;
  #lastEdit = -Infinity;

  constructor(written: () => void) {
    this.#written = written;
    restoreEntry();
  }

  write(state: ViewState, change: Change | 'replace'): void {
    const now = performance.now();
    const push = change === 'step' || (change === 'edit' && now - this.#lastEdit > RUN_MS);
    this.#lastEdit = change === 'edit' ? now : -Infinity;
    const last = this.#pending.at(-1);
    if (last && !push) last.state = state;
    else this.#pending.push({ state, push });
    this.#writing ??= this.#drain();
  }

  /** The user went back or forward: what is not yet written no longer belongs here. */
  abandon(): void {
    this.#pending = [];
    this.#lastEdit = -Infinity;
    copyEntry();
  }

  async #drain(): Promise<void> {
    for (let next = this.#pending.shift(); next; next = this.#pending.shift()) {
      const queue = this.#pending;
      const link = await encodeLink(next.state);
      if (queue !== this.#pending) continue;
      const method = next.push && link !== location.hash ? 'pushState' : 'replaceState';
      const entry = (method === 'replaceState' && ownEntry()) || `${OWN_ENTRY} ${Math.random()}`;
      try {
        history[method](entry, '', link);
      } catch {
        // A sandboxed frame has no history of its own; the draft still holds the state.
      }
      copyEntry();
      this.#written();
      await new Promise((resolve) => setTimeout(resolve, MIN_INTERVAL_MS));
    }
    this.#writing = undefined;
  }
}
