// What the browser remembers between visits. Storage may be forbidden or full; the page works without.
import type { ViewState } from '../widgets/base/widget.ts';
import { isViewState } from './link.ts';

export const TABS = ['calculator', 'duel', 'lesson'] as const;
export type Tab = (typeof TABS)[number];

/** A view's draft, kept when an edited link took its place. */
export interface Replaced {
  tab: Tab;
  state: ViewState;
}

export interface Draft {
  tab: Tab;
  views: Partial<Record<Tab, ViewState>>;
  /** The history entry that was current when this was saved. */
  entry?: string;
  /** The latest first. */
  replaced?: Replaced[];
}

const DRAFT_VERSION = 1;

type Key = 'draft' | 'locale' | 'theme';

export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`pipsum.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`pipsum.${key}`, value);
  } catch {
    // The address bar still holds the state.
  }
}

export function saveDraft(draft: Draft): void {
  remember('draft', JSON.stringify({ version: DRAFT_VERSION, ...draft }));
}

export function loadDraft(): Draft | undefined {
  try {
    const { version, tab, views, entry, replaced = [] } = JSON.parse(recall('draft') ?? '');
    const isSound =
      version === DRAFT_VERSION &&
      TABS.includes(tab) &&
      Object.values(views).every(isViewState) &&
      replaced.every(({ state }: Replaced) => isViewState(state));
    return isSound ? { tab, views, entry, replaced } : undefined;
  } catch {
    return undefined;
  }
}
