import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A page that starts a bundle from a dependency. */
export interface Explorer {
  title: string;
  /** Scripts and style sheets in load order: the name each is served under, and its path on disk. */
  files: Readonly<Record<string, string>>;
  /** The script that mounts the bundle on `#explorer`. */
  start: string;
  style: string;
  /** What to use without JavaScript, as HTML. */
  fallback: string;
}

export const ASSETS = '/explorers';

/** These packages do not export their bundles, so each is found beside the entry point. */
export function besideEntry(packageName: string, path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve(packageName)), path);
}

export function pageOf({ title, files, start, style, fallback }: Explorer): string {
  const tags = Object.keys(files).map((name) =>
    name.endsWith('.css')
      ? `<link rel="stylesheet" href="${ASSETS}/${name}">`
      : `<script src="${ASSETS}/${name}"></script>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Toolgrade</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. ${fallback}</noscript>
<div id="explorer"></div>
${tags.join('\n')}
<script>${start}</script>
</body>
</html>`;
}
