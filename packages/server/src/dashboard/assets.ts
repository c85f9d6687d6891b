export interface DashboardFile {
  type: string;
  body: string;
}

/** The Content-Security-Policy to serve the files with. */
export const DASHBOARD_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

// Every address is relative, so that a proxy can serve the dashboard under a path.
const PAGE = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>llm-gate</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="dashboard.css">
<script defer src="dashboard.js"></script>
</head>
<body><noscript>The dashboard needs JavaScript.</noscript></body>
</html>
`;

/** By URL path. They hold no data. Run from source, the first call compiles them. */
export async function dashboardFiles(): Promise<Map<string, DashboardFile>> {
  const { script, style } = (await import('./app.compiled.ts')).default;
  return new Map([
    ['/', { type: 'text/html; charset=utf-8', body: PAGE }],
    ['/dashboard.js', { type: 'text/javascript; charset=utf-8', body: script }],
    ['/dashboard.css', { type: 'text/css; charset=utf-8', body: style }],
  ]);
}
