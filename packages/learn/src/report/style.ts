export const STYLE: string = `
:root { color-scheme: light dark; --ink: #1d2330; --quiet: #5d6675; --line: #dde1e8; --card: #f5f6f9; --blue: #2257c9;
  --amber: #a35a00; --red: #b3261e; --green: #146c36; }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9ef; --quiet: #9aa3b2; --line: #333a46; --card: #1c2027;
  --blue: #85acff; --amber: #f0b35c; --red: #ff958c; --green: #7bd89b; } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; overflow-wrap: anywhere; } h2 { margin-top: 2.5rem; } h3 { margin: 1.75rem 0 0; }
p { margin: .3rem 0; } .quiet, th, dt { color: var(--quiet); }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(8.2rem, 1fr)); gap: .6rem; margin-top: 1.5rem; }
dl div, article { background: var(--card); border-radius: 8px; padding: .7rem .9rem; }
dt { font-size: .85rem; } dd { margin: 0; font-size: 1.5rem; font-weight: 600; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-size: .9rem; }
th, td { text-align: left; padding: .3rem .6rem .3rem 0; border-bottom: 1px solid var(--line); overflow-wrap: anywhere; }
th { font-weight: 500; } th:first-child { width: 32%; } th:nth-child(2) { width: 20%; }
.bar { display: inline-block; height: .6em; margin-right: .5em; border-radius: 2px; background: var(--blue); }
.plot { width: 100%; font-size: 12px; text-anchor: middle; fill: currentColor; }
.grid { stroke: var(--line); } polyline { fill: none; stroke: currentColor; stroke-width: 2; }
.bleu { color: var(--blue); } .exact { color: var(--amber); }
article { margin: 1rem 0; overflow-wrap: anywhere; } article b { display: inline-block; width: 5.2rem; color: var(--quiet); font-weight: 500; }
ins { color: var(--green); font-weight: 600; } del { color: var(--red); font-weight: 600; text-decoration: underline wavy; }
.tree { overflow-x: auto; margin-top: .5rem; } .marked { color: var(--red); }
`;
