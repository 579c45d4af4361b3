export type Locale = 'en' | 'zh';

/** A message with `{0}`, `{1}`, … for its arguments, or a function where grammar needs one. */
export type Template = string | ((...args: string[]) => string);

/** The same keys as the English catalogue, so that a missing translation fails the type check. */
export type Translation<English> = Record<keyof English, Template>;

// Each template is split once: text at the even indexes, an argument's number at the odd ones.
const pieces = new Map<string, string[]>();

export function fill(template: Template, args: readonly (string | number)[]): string {
  if (typeof template === 'function') return template(...args.map(String));
  let parts = pieces.get(template);
  if (!parts) {
    parts = template.split(/\{(\d)\}/);
    pieces.set(template, parts);
  }
  let text = parts[0];
  for (let i = 1; i < parts.length; i += 2)
    text += `${args[Number(parts[i])] ?? `{${parts[i]}}`}${parts[i + 1]}`;
  return text;
}
