/** One line that cannot steer a terminal or turn the text around it backwards. */
export function plain(text: string): string {
  return text.replace(/[\t-\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function listed(items: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;
}

/** Those of a long list that is written with semicolons. */
export function names(list: string): string[] {
  return list.split(/;\s+/);
}

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name reduced to what people agree on when they type it: `Ikoma Hori` and `ikoma_hori` are one. */
export function slug(text: string): string {
  const words = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}

/** Part of what a user typed, short enough to repeat in a message. */
export function quoted(text: string): string {
  return `"${plain(text.length > 60 ? `${text.slice(0, 60)}…` : text)}"`;
}

/** The start of any value, as JSON. It is cut short before it is nested too deeply to be written. */
export function shortJson(value: unknown): string {
  let values = 0;
  return JSON.stringify(value, (_, inner) => (++values > 60 ? null : inner)).slice(0, 60);
}

/** Rounded, but never to a certainty that it is not. */
export function percent(chance: number, decimals: number = 0): string {
  const step = 10 ** -decimals;
  const value = chance * 100;
  if (value > 1e-9 && value < step / 2) return `<${step.toFixed(decimals)}%`;
  if (value < 100 - 1e-9 && value > 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${Math.abs(value).toFixed(decimals)}%`;
}
