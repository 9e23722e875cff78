import { readdirSync, readFileSync } from 'node:fs';

/** The path is the same from src/ and from dist/. */
const FOLDER = new URL('../../../schema/', import.meta.url);

export function readTypeDefs(): string {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.graphql'));
  return files
    .sort()
    .map((file) => readFileSync(new URL(file, FOLDER), 'utf8'))
    .join('\n');
}
