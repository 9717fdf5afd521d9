import { hash } from 'node:crypto';
import type { PageBlock } from './page-data.ts';
import { licences, script, style } from './viewer.generated.ts';

const allow = (code: string) => `'sha256-${hash('sha256', code, 'base64')}'`;

/** Only the viewer's own script and style may run, nothing may be fetched, and no text may become markup. */
const POLICY = [
  "default-src 'none'",
  `script-src ${allow(script)}`,
  `style-src ${allow(style)}`,
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join('; ');

// The empty icon stops a browser from asking a server for one.
export const PAGE_START = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="metaferry">
<link rel="icon" href="data:,">
<title>metaferry</title>
<style>${style}</style>
</head>
<body>
<div id="viewer"><p class="waiting">Opening the catalog. If this stays, allow JavaScript, or save the file and open it from disk.</p></div>
`;

export const PAGE_END = `<script>${script}</script>
<!--
${licences}
-->
</body>
</html>
`;

/** With no `<` in it, no text in the block can end its element or start a comment. */
export const dataBlock = (block: PageBlock): string =>
  `<script type="application/json">${JSON.stringify(block).replaceAll('<', '\\u003c')}</script>\n`;
