#pragma once

#include <string_view>

namespace assay {

/// No state is shown by colour alone: each has a word or an outline too.
constexpr std::string_view htmlStyle = R"(
:root { color-scheme: light dark; --paper: #fff; --ink: #1c2128; --faint: #59636e; --rule: #d1d9e0;
  --panel: #f6f8fa; --red: #c21f30; --green: #1a7431; --amber: #8a5a00; --blue: #0a5cc2;
  --poison: #ead9ff; --undef: #ffe9a8; --diverges: #ffebe9 }
@media (prefers-color-scheme: dark) { :root { --paper: #0f1318; --ink: #e6edf3; --faint: #9da7b3;
  --rule: #3d444d; --panel: #1a2029; --red: #ff8a85; --green: #5bd070; --amber: #e3b341;
  --blue: #79b8ff; --poison: #52308a; --undef: #614700; --diverges: #3b1a1d } }
body { margin: 0; background: var(--paper); color: var(--ink); font: 14px/1.45 system-ui, sans-serif }
main { max-width: 1500px; margin: auto; padding: 8px 20px 40px; overflow-wrap: anywhere }
h1 { font-size: 22px; margin: 8px 0 0 } h2 { font-size: 16px; margin: 0 }
h3 { font-size: 13px; margin: 10px 0 4px; color: var(--faint) }
p { margin: 4px 0 8px } a { color: var(--blue) } small { color: var(--faint); font-weight: normal }
code, pre, .lanes, svg { font: 12.5px/1.4 ui-monospace, "DejaVu Sans Mono", monospace }
h2 code { font-size: inherit; font-weight: bold } pre, .line code { white-space: pre-wrap }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px }
summary, label { cursor: pointer } details { margin: 6px 0 }
fieldset { border: 0; padding: 0; margin: 8px 0 } legend { float: left; font-weight: bold }
label { margin-left: 14px; white-space: nowrap }
.summary { max-height: 50vh; overflow: auto; border: 1px solid var(--rule); border-radius: 6px }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; vertical-align: top; padding: 3px 10px }
th { position: sticky; top: 0; background: var(--panel); white-space: nowrap }
td { border-top: 1px solid var(--rule) } td:first-child { white-space: nowrap }
td:nth-child(2) { min-width: 12ch } td:last-child, th:last-child { text-align: right }
.badge { color: var(--green) } .refuted .badge, .broken .badge, .alarm { color: var(--red) }
.unknown .badge { color: var(--amber) } .bounded .badge { color: var(--blue) }
body:has(#show-refuted:not(:checked)) .refuted, body:has(#show-broken:not(:checked)) .broken,
body:has(#show-unknown:not(:checked)) .unknown, body:has(#show-bounded:not(:checked)) .bounded,
body:has(#show-proved:not(:checked)) .proved, body:has(#show-unchanged:not(:checked)) .unchanged,
body:has(#only-failures:checked) .passing { display: none }
section { margin-top: 16px; padding: 12px 14px 6px; border: 1px solid var(--rule); border-radius: 6px }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 14px }
.sides > * { min-width: 0 } .inputs { display: flex; flex-wrap: wrap; gap: 0 16px }
.line { padding: 2px 8px; border-left: 3px solid transparent; background: var(--panel) }
.inputs .line { max-width: 100%; box-sizing: border-box }
.first { border-color: var(--red); background: var(--diverges) }
.first > strong { float: right; font-size: 12px; color: var(--red) }
.value { margin: 2px 0 2px 2ch; overflow-x: auto }
.lanes { display: inline-grid; gap: 2px; vertical-align: top; white-space: pre }
.lane { padding: 1px 6px; border: 1px solid var(--rule); border-radius: 3px; background: var(--paper);
  text-align: center } .lane small { display: block }
.lanes.scalar { white-space: pre-wrap } .scalar small { display: inline; margin-left: 1ch }
.poison { background: var(--poison); fill: var(--poison) } .undef { background: var(--undef); fill: var(--undef) }
.poison small, .undef small { color: inherit }
.wrong { border-color: var(--red); box-shadow: inset 0 0 0 1px var(--red); font-weight: bold }
svg { display: block; margin-bottom: 3px; font-size: 11px } text { fill: var(--ink); text-anchor: middle }
text.name { fill: var(--faint); text-anchor: start }
rect { stroke: var(--rule) } rect.wrong { stroke: var(--red); stroke-width: 2 }
rect:not(.poison, .undef) { fill: var(--paper) }
line { stroke: var(--blue) } polygon { fill: var(--blue) }
)";

} // namespace assay
