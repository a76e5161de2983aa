const INTERVAL_MS = 250;

/** One line on a terminal that says how far long work is. Anywhere else, and for short work, it shows nothing. */
export class Progress {
  private readonly isWanted: boolean;
  private due = performance.now() + 2 * INTERVAL_MS;
  private isShown = false;

  constructor(isWanted = true) {
    this.isWanted = isWanted && process.stderr.isTTY;
  }

  show(text: string): void {
    if (!this.isWanted || performance.now() < this.due) return;
    this.due = performance.now() + INTERVAL_MS;
    this.isShown = true;
    process.stderr.write(`\r${text}\x1b[K`);
  }

  /** Call it before writing anything else to the terminal. */
  clear(): void {
    if (this.isShown) process.stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}
