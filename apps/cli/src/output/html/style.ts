export const STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --panel: #fff; --inset: #f1f3f6; --text: #1b2028; --muted: #565f6c;
  --rule: #dde1e7; --link: #0b57c2; --pass: #4db384; --fail: #c93434; --error: #8a3fc4; --flaky: #dd8a0b; --known: #4f83d6;
  --skip: #7c8592; --ink: #000; --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace }
@media (prefers-color-scheme: dark) { :root { --page: #101318; --panel: #191d24; --inset: #11151a; --text: #e5e8ed;
  --muted: #a0a9b6; --rule: #2d343e; --link: #85b6ff; --pass: #2f8560; --fail: #f0625d; --error: #b583ea; --known: #5b8fe0; --ink: #fff } }
* { box-sizing: border-box }
[hidden] { display: none !important }
body:not(.live) .scripted { display: none }
.check { scroll-margin-top: calc(var(--toolbar, 0px) + 2.6rem) }
.cause, h2 { scroll-margin-top: 1rem }
.check :is(summary, a, button) { scroll-margin-top: calc(var(--toolbar, 0px) + 2.6rem) }
[tabindex='-1']:focus { outline: none }
body { margin: 0 auto; max-width: 76rem; padding: 1.5rem 1.25rem 3rem; background: var(--page); color: var(--text);
  font: 15px/1.45 system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif; overflow-wrap: anywhere }
h1, h2, h3, p, ul, dl, dd, pre { margin: 0; padding: 0 }
h1 { font-size: 1.6rem; letter-spacing: -.01em }
h2 { font-size: 1.1rem; margin: 1.75rem 0 .5rem }
h2.target { font-size: 1.3rem; margin-top: 2.25rem; padding-top: 1rem; border-top: 1px solid var(--rule) }
h3 { font-size: 1rem }
header { margin-bottom: .9rem }
mark { background: color-mix(in srgb, #ffd43b 55%, var(--panel)); color: var(--ink); border-radius: 2px }
@media (prefers-color-scheme: dark) { mark { background: #6b5200 } }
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
.card, .panel, .topic, .causes { background: var(--panel); border: 1px solid var(--rule); border-radius: 8px }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr)); gap: .75rem; margin-bottom: .75rem; align-items: start }
.card { padding: .8rem 1rem }
.score { color: var(--muted); margin-bottom: .4rem }
.score b { font-size: 1.9rem; color: var(--text); letter-spacing: -.02em }
.counts { display: flex; flex-wrap: wrap; align-content: start; gap: 0 .8rem; margin-top: .5rem; list-style: none; font-size: .85rem; color: var(--muted) }
.counts i { display: inline-block; width: .65rem; height: .65rem; margin-right: .3rem; border-radius: 2px }
.card summary, .result summary { color: var(--link); font-size: .85rem; padding: .25rem 0; width: fit-content }
dl { display: grid; grid-template-columns: auto 1fr; gap: .1rem .75rem; font-size: .85rem; align-items: baseline }
dt { white-space: nowrap }
.time { color: var(--muted); font-size: .8rem }
.facts { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 1.25rem; margin-top: .35rem; font-size: .85rem }
.facts > [open] { flex-basis: 100% }
.reasons { max-height: 16rem; overflow-y: auto; margin-bottom: .4rem; padding-left: 1rem; list-style: none }
.reasons li + li { margin-top: .35rem }
.reasons code { color: var(--muted) }
.tags { display: flex; flex-wrap: wrap; gap: .15rem 1.75rem; font-size: .85rem }
.tags input { margin: 0 .2rem 0 0; vertical-align: -.15em }
.lead { margin: -.25rem 0 .6rem; color: var(--muted); font-size: .9rem }
.causes + .causes { margin-top: .75rem }
.worth { display: grid; grid-template-columns: 1.7rem 1fr 11rem 4.2rem 4.2rem; gap: 0 .5rem; align-items: baseline; padding: .45rem 1rem; font-variant-numeric: tabular-nums }
.worth > :nth-last-child(-n + 3) { text-align: right }
.worth > :nth-last-child(-n + 2), .rank { color: var(--muted); font-size: .9rem }
.worth.head h3 { grid-column: 1 / 3; font-size: .85rem }
.worth.head > span { color: var(--text); font-size: .85rem }
.cause, .further, .none { border-top: 1px solid var(--rule) }
.title { font-weight: 600 }
.frees { display: flex; align-items: center; gap: .5rem }
.frees b { min-width: 2.4rem }
.gauge { flex: 1; display: flex; justify-content: end; height: 8px }
.gauge i { --hue: var(--link); border-radius: 2px; opacity: .75 }
.body { padding: 0 1rem .8rem 3.2rem }
.body .failure { margin-top: .2rem }
.suspects { margin-bottom: .45rem; font-size: .85rem }
.suspects code { display: inline-block; padding: 0 .3rem; border-radius: 4px; background: var(--inset) }
.links { display: flex; flex-wrap: wrap; gap: .1rem 1.5rem; margin-top: .5rem; font-size: .85rem }
.links .muted a, .because a, .facts a { text-decoration: underline; text-underline-offset: 2px }
.links > .scripted { font-weight: 600 }
.further > summary, .none { padding: .5rem 1rem; font-size: .9rem }
.further > summary { color: var(--link) }
.checks { min-height: 100vh }
.panel { padding: .35rem 0 }
table { width: 100%; min-width: calc(6rem + var(--columns) * 3.5rem); border-collapse: collapse; table-layout: fixed; font-size: .9rem }
th, td { padding: .2rem 1rem; text-align: left; font-weight: 400 }
thead th { position: sticky; top: 0; background: var(--panel); font-weight: 600; padding-bottom: .4rem; border-bottom: 1px solid var(--rule) }
thead th:first-child { width: 11.5rem }
tbody tr:hover, summary.line:hover, summary.worth:hover { background: var(--inset) }
.meter { display: flex; align-items: center; gap: .5rem; font-size: .8rem; font-variant-numeric: tabular-nums }
.meter > :last-child { min-width: 3.7rem; white-space: nowrap }
.toolbar { position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; align-items: center; gap: .5rem; padding: .5rem 0; background: var(--page) }
.toolbar > input { flex: 1 1 16rem; min-width: 0 }
::placeholder { color: var(--muted) }
output { min-width: 8.5rem; text-align: right; font-size: .85rem }
.chips { display: flex; flex-wrap: wrap; gap: .3rem }
.chips label { position: relative }
.chips input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer }
.chips span { display: block; padding: .3rem .75rem; border: 1px solid var(--rule); border-radius: 1rem; background: var(--panel); font-size: .9rem }
.chips span::first-letter { text-transform: uppercase }
.chips :checked + span { background: var(--text); color: var(--panel); border-color: var(--text) }
.choosers, .narrowed { display: flex; flex-wrap: wrap; gap: .4rem 1rem; font-size: .9rem }
.choosers { flex: 1 1 100% }
.chooser { min-width: 0; max-width: 100% }
.chooser select { margin-left: .2rem; max-width: 100% }
.narrowed { flex-basis: 100%; gap: .4rem }
.narrowed button { border-radius: 1rem; border-color: var(--link); text-align: left }
.topic { margin-top: .75rem }
.line { display: grid; grid-template-columns: minmax(12rem, 1fr) repeat(var(--columns), minmax(0, 8rem)); gap: .2rem .5rem; align-items: center; padding: .35rem 1rem }
.head { padding-block: .55rem; font-size: .85rem; font-weight: 600 }
.line.head { position: sticky; top: var(--toolbar, 0px); z-index: 1; margin-bottom: -1px; border-bottom: 1px solid var(--rule); border-radius: 8px 8px 0 0; background: var(--panel) }
.line.head span { padding-left: .55rem }
.hits { margin-left: .3rem; color: var(--muted); font-size: .8rem; white-space: nowrap }
.check { border-top: 1px solid var(--rule) }
.claim { position: relative; padding-left: 1.1rem }
summary:is(.line, .worth)::-webkit-details-marker { display: none }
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
.failure, .note, .because, .more { margin-top: .5rem }
.verdict, .because, .cases > .muted, .more { font-size: .85rem }
.name { padding: .3rem .7rem; font: 600 12.5px/1.5 var(--mono) }
.result + .result { margin-top: 1rem }
.note { white-space: pre-wrap; font-size: .9rem }
.failure { border: 1px solid var(--rule); border-radius: 6px; overflow: hidden }
.failure > .note, .failure > details { margin: 0; padding: .3rem .7rem }
.command { display: flex; align-items: start; gap: .75rem; padding: .45rem .45rem .45rem .7rem; background: var(--inset) }
.command > :first-child { flex: 1; min-width: 0; align-self: center }
.command summary { color: var(--link); font-size: .85rem }
.command button { flex: none; min-width: 4.2rem; padding: .15rem .5rem; font-size: .8rem }
.diff > div { display: grid; grid-template-columns: 6.5rem 1fr; padding: .05rem .7rem }
.diff span, .gap { font: 12.5px/1.5 var(--mono); color: var(--muted); user-select: none }
.upstream { background: color-mix(in srgb, var(--pass) 13%, var(--panel)) }
.candidate { background: color-mix(in srgb, var(--fail) 11%, var(--panel)) }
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
  .toolbar, .line.head { position: static }
  .panel { overflow-x: auto }
  .worth { grid-template-columns: 1.4rem repeat(3, auto) 1fr; padding-inline: .6rem }
  .title { grid-column: 2 / -1 }
  .frees { grid-column: 2; gap: .25rem }
  .frees b { min-width: 0 }
  .gauge, .worth.head > span { display: none }
  .worth.head h3 { grid-column: 1 / -1 }
  .body { padding-inline: .6rem }
  .line { grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr)); gap: .2rem; padding-inline: .6rem; align-items: start }
  .claim, .head h3 { grid-column: 1 / -1 }
  .line.head span { display: none }
  .who { position: static; display: block; width: auto; height: auto; clip-path: none; padding-left: .5rem; color: var(--muted); font-size: .75rem }
  .worth .who { display: inline; padding: 0 }
  .results { padding-inline: .6rem }
}
`;
