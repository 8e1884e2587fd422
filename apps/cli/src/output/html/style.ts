export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --panel: #fff; --inset: #f1f3f6; --text: #1b2028; --muted: #565f6c;
  --rule: #dde1e7; --link: #0b57c2; --pass: #4db384; --fail: #c93434; --error: #8a3fc4; --flaky: #dd8a0b; --known: #4f83d6;
  --skip: #7c8592; --ink: #000; --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace }
@media (prefers-color-scheme: dark) { :root { --page: #101318; --panel: #191d24; --inset: #11151a; --text: #e5e8ed;
  --muted: #a0a9b6; --rule: #2d343e; --link: #85b6ff; --pass: #2f8560; --fail: #f0625d; --error: #b583ea; --known: #5b8fe0; --ink: #fff } }
* { box-sizing: border-box }
[hidden] { display: none !important }
html { scroll-padding-top: 5rem }
body { margin: 0 auto; max-width: 76rem; padding: 1.5rem 1.25rem 3rem; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif; overflow-wrap: anywhere }
h1, h2, h3, p, ul, dl, dd, pre { margin: 0; padding: 0 }
h1 { font-size: 1.6rem; letter-spacing: -.01em }
h2 { font-size: 1.1rem; margin: 1.75rem 0 .5rem }
h3 { font-size: 1rem }
a { color: var(--link); text-decoration: none }
a:hover { text-decoration: underline }
code, pre, dd { font: 12.5px/1.5 var(--mono); white-space: pre-wrap }
button, input, select { font: inherit; color: inherit; background: var(--panel); border: 1px solid var(--skip); border-radius: 6px; padding: .3rem .65rem }
button, summary, label { cursor: pointer }
:focus-visible, input:focus-visible + span { outline: 2px solid var(--link); outline-offset: 1px }
.muted, footer, dt, output { color: var(--muted) }
footer { margin-top: 2rem; font-size: .85rem }
.jump { position: absolute; top: -4rem; padding: .5rem; background: var(--panel) }
.jump:focus { top: .25rem }
.pass { --hue: var(--pass) } .fail { --hue: var(--fail) } .error { --hue: var(--error) }
.flaky { --hue: var(--flaky) } .known { --hue: var(--known) } .skip, .absent { --hue: var(--skip) }
i { background: var(--hue); print-color-adjust: exact; forced-color-adjust: none }
i.skip { background: repeating-linear-gradient(135deg, var(--hue) 0 1.5px, transparent 1.5px 4px); box-shadow: inset 0 0 0 1px var(--hue) }
.bar { display: flex; gap: 2px; height: 10px; flex: 1 }
.bar i { flex-basis: 3px; border-radius: 2px }
.notice { margin-top: .6rem; padding: .4rem .6rem; border-left: 3px solid var(--flaky); font-size: .85rem; white-space: pre-wrap;
  background: color-mix(in srgb, var(--flaky) 12%, var(--panel)) }
.card, .panel, .topic { background: var(--panel); border: 1px solid var(--rule); border-radius: 8px }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr)); gap: .75rem; margin-bottom: .75rem; align-items: start }
.card { padding: .8rem 1rem }
.score { color: var(--muted); margin-bottom: .4rem }
.score b { font-size: 1.9rem; color: var(--text); letter-spacing: -.02em }
.counts { display: flex; flex-wrap: wrap; align-content: start; gap: 0 .8rem; margin-top: .5rem; list-style: none; font-size: .85rem; color: var(--muted) }
.card + .card .counts, .card:has(+ .card) .counts { min-height: 2.9em }
.counts i { display: inline-block; width: .65rem; height: .65rem; margin-right: .3rem; border-radius: 2px }
.card summary, .result summary { color: var(--link); font-size: .85rem; padding: .25rem 0; width: fit-content }
dl { display: grid; grid-template-columns: auto 1fr; gap: .1rem .75rem; font-size: .85rem; align-items: baseline }
dt { white-space: nowrap }
.panel { overflow-x: auto; padding: .35rem 0 }
table { width: 100%; min-width: calc(6rem + var(--columns) * 3.5rem); border-collapse: collapse; table-layout: fixed; font-size: .9rem }
th, td { padding: .2rem 1rem; text-align: left; font-weight: 400 }
thead th { font-weight: 600; padding-bottom: .4rem; border-bottom: 1px solid var(--rule) }
thead th:first-child { width: 11.5rem }
tbody tr:hover, summary.line:hover { background: var(--inset) }
.meter { display: flex; align-items: center; gap: .5rem; font-size: .8rem; font-variant-numeric: tabular-nums }
.meter > :last-child { min-width: 3.7rem; white-space: nowrap }
.short { font-weight: 600 }
.toolbar { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; padding: .5rem 0; background: var(--page) }
.toolbar > input { flex: 1 1 16rem; min-width: 0 }
::placeholder { color: var(--muted) }
output { min-width: 8.5rem; text-align: right; font-size: .85rem }
.chips { display: flex; flex-wrap: wrap; gap: .3rem }
.chips label { position: relative }
.chips input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer }
.chips span { display: block; padding: .3rem .75rem; border: 1px solid var(--rule); border-radius: 1rem; background: var(--panel); font-size: .9rem }
.chips span::first-letter { text-transform: uppercase }
.chips :checked + span { background: var(--text); color: var(--panel); border-color: var(--text) }
.topic { margin-top: .75rem }
.line { display: grid; grid-template-columns: minmax(12rem, 1fr) repeat(var(--columns), minmax(0, 8rem)); gap: .2rem .5rem; align-items: center; padding: .35rem 1rem }
.head { padding-block: .55rem; font-size: .85rem; font-weight: 600 }
.head span { padding-left: .55rem }
.check { border-top: 1px solid var(--rule) }
.claim { position: relative; padding-left: 1.1rem }
summary.line::-webkit-details-marker { display: none }
summary .claim::before { content: ''; position: absolute; left: .1rem; top: .5em; width: .4em; height: .4em; border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg }
[open] > summary .claim::before { rotate: 45deg }
.tag { padding: 0 .35rem; border: 1px solid var(--rule); border-radius: 4px; color: var(--muted); font-size: .75rem; white-space: nowrap }
.who { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.pill { display: inline-block; padding: 0 .5rem; border: 1px solid transparent; border-radius: 1rem; font-size: .8rem; font-weight: 600;
  color: color-mix(in srgb, var(--hue) 56%, var(--ink)); background: color-mix(in srgb, var(--hue) 14%, var(--panel)) }
.pill small { font-size: inherit; font-weight: 400 }
.pill.pass, .pill.skip, .pill.absent { background: none; font-weight: 400 }
.pill.skip { border: 1px dashed var(--hue) }
.results { padding: .1rem 1rem 1rem 2.1rem }
.result, .failure, .note { margin-top: .5rem }
.result + .result { margin-top: 1rem }
.note { white-space: pre-wrap; font-size: .9rem }
.failure { border: 1px solid var(--rule); border-radius: 6px; overflow: hidden }
.failure > .note, .failure > details { margin: 0; padding: .3rem .7rem }
.command { display: flex; align-items: start; gap: .75rem; padding: .45rem .45rem .45rem .7rem; background: var(--inset) }
.command pre { flex: 1; min-width: 0; align-self: center }
.command button { flex: none; min-width: 4.2rem; padding: .15rem .5rem; font-size: .8rem }
.diff > div { display: grid; grid-template-columns: 6.5rem 1fr; padding: .05rem .7rem }
.diff span, .gap { font: 12.5px/1.5 var(--mono); color: var(--muted); user-select: none }
.upstream { background: color-mix(in srgb, var(--pass) 13%, var(--panel)) }
.candidate { background: color-mix(in srgb, var(--fail) 11%, var(--panel)) }
.cases { margin: .5rem 0 0 1.2rem }
.empty { padding: 2rem; text-align: center }
@media (max-width: 46rem) {
  body { padding: 1rem .6rem 2rem }
  .cards { grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr)); gap: .5rem }
  .card { padding: .6rem .7rem }
  .score b { display: block; line-height: 1.2 }
  dl { display: block }
  .card:has([open]) { grid-column: 1 / -1 }
  .diff > div { grid-template-columns: 5.8rem 1fr; padding-inline: .4rem }
  .pill small { display: none }
  h1 { font-size: 1.3rem }
  table { font-size: .8rem }
  th, td { padding: .3rem }
  thead th:first-child { width: 6.2rem }
  .meter { display: block }
  output { text-align: left }
  .toolbar { position: static }
  .line { grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr)); gap: .2rem; padding-inline: .6rem; align-items: start }
  .claim, .head h3 { grid-column: 1 / -1 }
  .head span { display: none }
  .who { position: static; display: block; width: auto; height: auto; clip-path: none; padding-left: .5rem; color: var(--muted); font-size: .75rem }
  .results { padding-inline: .6rem }
}
`;
