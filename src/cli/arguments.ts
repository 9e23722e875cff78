import { InvalidArgumentError, Option } from 'commander';
import { AppError } from '../model/errors.js';

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be blank.');
  return text.trim();
}

export function httpUrl(text: string): string {
  if (/^https?:$/.test(URL.parse(text)?.protocol ?? '')) return text.trim();
  throw new InvalidArgumentError('It must be an http or https URL.');
}

/** One of `values`, in any letter case. */
export function oneOf<Value extends string>(values: readonly Value[]): (text: string) => Value {
  return (text) => {
    const value = values.find((candidate) => candidate.toLowerCase() === text.trim().toLowerCase());
    if (value) return value;
    throw new InvalidArgumentError(`It must be one of ${values.join(', ')}.`);
  };
}

export function repeatable<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)];
}

/** Read after parsing, because commander's own error would print the header, which holds a secret. */
export function readHeaders(lines: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    lines.map((line) => {
      const [, name, value = ''] = /^([\w!#$%&'*+.^`|~-]+)\s*:\s*([ -~]*)$/.exec(line) ?? [];
      if (!name) throw new AppError('invalid-request', '--header takes "Name: value", in ASCII.');
      return [name, value];
    }),
  );
}

export function apiOption(): Option {
  const help = 'ask a catalogue that runs elsewhere, with TOOLGRADE_API_KEY if it is set';
  return new Option('--api <url>', help).argParser(httpUrl);
}
