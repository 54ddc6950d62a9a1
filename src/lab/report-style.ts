import { Markup } from './markup.js';

export const STYLE = new Markup(`
body { max-width: 1100px; margin: 0 auto; padding: 28px 24px 60px; background: #fdfcf9; color: #23202b;
  font: 15px/1.45 system-ui, "Segoe UI", "Noto Sans", sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 26px }
h2 { margin: 34px 0 2px; font-size: 19px }
p { margin: 2px 0 10px }
small, .note, thead th { color: #666273; font-weight: 400 }
.warning { padding: 8px 14px; border-left: 4px solid #d1453b; background: #fbe9e6 }
.verdicts { margin: 16px 0; padding: 12px 16px 12px 34px; border-radius: 8px; background: #f4efe2; font-size: 16px }
.key { display: flex; flex-wrap: wrap; gap: 2px 18px; margin: 0 0 8px; padding: 0; list-style: none }
.key i { display: inline-block; width: 18px; height: 4px; margin: 0 6px 3px 0; border-radius: 2px }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(300px, 1fr)); gap: 12px 20px }
.charts:has(figure:only-child) { grid-template-columns: minmax(0, 520px) }
figure { margin: 0 }
figcaption { font-weight: 600 }
svg { display: block }
text { fill: #666273; font-size: 11px }
.rule { stroke: #e2ded6 }
.mark { stroke: #9b97a5 }
.band { opacity: .17 }
.curve { fill: none; stroke-width: 2; stroke-linejoin: round }
.curve:hover { stroke-width: 4 }
.span { stroke-width: 7; opacity: .35 }
.scroll { overflow-x: auto }
table { width: 100%; border-collapse: collapse }
th, td { padding: 3px 10px 3px 0; text-align: left; overflow-wrap: break-word }
thead th { font-size: 13px; vertical-align: bottom }
tbody { border-top: 1px solid #d5d1c8 }
tbody th { font-weight: 400 }
tbody th[rowspan] { font-weight: 600; vertical-align: top }
.figure { white-space: nowrap }
.figure b { display: inline-block; min-width: 3.2em; margin-right: 8px; font-weight: 600; text-align: right }
.bar { width: 130px; min-width: 90px; padding-right: 24px }
.rare { margin-left: 6px; padding: 0 6px; border-radius: 9px; background: #f6dfa8; font-size: 12px }
code { padding: 2px 6px; border-radius: 4px; background: #efece4; font: 12.5px ui-monospace, Menlo, Consolas, monospace; user-select: all }
details { margin: 6px 0 }
summary { cursor: pointer }
`);
