/** A list that is kept between visits. Where storage is blocked or full, it lasts as long as the page. */
export class Store<Kept> {
  /** False once the browser has refused to keep it. */
  lasts = true;
  readonly #key: string;
  #value: Kept[] = [];

  constructor(key: string) {
    this.#key = `sealawyer:${key}`;
  }

  /** Asks the storage each time, since another tab may have written to it. */
  read(): Kept[] {
    try {
      if (this.lasts) this.#value = [...(JSON.parse(localStorage.getItem(this.#key) ?? '[]') as Kept[])];
    } catch (caught) {
      // What cannot be read is written over; only a refusal ends the keeping.
      this.lasts = !(caught instanceof DOMException);
    }
    return this.#value;
  }

  write(value: Kept[]): void {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      this.lasts = false;
    }
  }
}
