// One page that needs nothing else: no script, no font and no image.
import { type KindName, kindOf } from '../kinds/index.js';
import { STAND_IN } from '../kinds/stand-in.js';
import {
  type Curve,
  colorInOrder,
  colorOfName,
  estimateCells,
  key,
  type Scale,
  scaleFor,
  survivalChart,
} from './charts.js';
import type { Findings, Outlier, SettingFindings, Standing } from './findings.js';
import { type Content, html, type Markup } from './markup.js';
import { STYLE } from './report-style.js';
import { type Run, replayCommand, type Sweep, trialCount } from './sweep.js';
import { amount, percent, verdictsOf } from './verdicts.js';

/** A city has hundreds of shops. The page shows this many, and the CSV has all. */
const MOST_SUBJECTS = 24;
const MOST_CURVES = 8;
const MOST_CHARTS = 24;
const MOST_RARE = 12;
const MOST_FAILURES = 20;
const SHARES: Scale = { least: 0, most: 1, format: percent };

const counted = (count: number, noun: string): string => `${amount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** At most `count` of some items, evenly spread, with the first and the last. */
function spread<Item>(items: readonly Item[], count: number): readonly Item[] {
  return items.length <= count
    ? items
    : Array.from({ length: count }, (_, i) => items[Math.round((i * (items.length - 1)) / (count - 1))]);
}

function standingOf({ standings }: SettingFindings, id: string): Standing[] {
  return standings.filter((standing) => standing.id === id);
}

/** Draws a chart for each subject, with a curve for each setting, or the other way round. */
function survivalSection(
  sweep: Sweep,
  { settings, times, ids }: Findings,
  chartPer: 'subject' | 'setting',
  note: string,
): Markup {
  const isBySubject = chartPer === 'subject';
  const shown = spread(settings, isBySubject ? MOST_CURVES : MOST_CHARTS);
  const names = isBySubject
    ? shown.map(({ label }, i) => ({ name: label, color: colorInOrder(i, shown.length) }))
    : ids.slice(0, MOST_CURVES).map((name, i) => ({ name, color: colorOfName(name, i) }));
  const curvesOf = (standingFor: (i: number) => Standing[]): Curve[] =>
    names.flatMap((name, i) => standingFor(i).map(({ survival }) => ({ ...name, points: survival })));
  const { unit } = kindOf(sweep);
  const charts = isBySubject
    ? ids.map((id) =>
        survivalChart(
          id,
          unit,
          times,
          curvesOf((i) => standingOf(shown[i], id)),
        ),
      )
    : shown.map((setting) =>
        survivalChart(
          setting.label,
          unit,
          times,
          curvesOf((i) => standingOf(setting, ids[i])),
        ),
      );
  return html`<h2>Survival</h2>
    <p class="note">${note}
    ${shown.length < settings.length && `${shown.length} of the ${settings.length} settings are drawn.`}</p>
    ${names.length > 1 && key(names)}<div class="charts">${charts}</div>`;
}

/** Rows in groups, where the first cell names the group. With one setting there is no column for settings. */
function groupedTable(headings: readonly string[], groups: readonly [string, [string, Content][]][]): Markup {
  const hasGroups = groups.some(([name]) => name !== '');
  const hasRows = groups.some(([, rows]) => rows.some(([name]) => name !== ''));
  const [first, second, ...figures] = headings;
  return html`<div class="scroll"><table><thead><tr>${hasGroups && html`<th>${first}</th>`}${hasRows && html`<th>${second}</th>`}
    ${figures.map((heading) => html`<th colspan="2">${heading}</th>`)}</tr></thead>
    ${groups.map(
      ([group, rows]) =>
        html`<tbody>${rows.map(
          ([name, cells], i) => html`<tr>${hasGroups && i === 0 && html`<th rowspan="${rows.length}">${group}</th>`}
          ${hasRows && html`<th>${name}</th>`}${cells}</tr>`,
        )}</tbody>`,
    )}</table></div>`;
}

function shopTable({ length }: Sweep, { settings, ids }: Findings): Markup {
  const profits = scaleFor(
    ids.flatMap((id) => settings.flatMap((setting) => standingOf(setting, id))).map(({ gain }) => gain),
  );
  const groups = ids.map((id): [string, [string, Content][]] => [
    id,
    settings.flatMap((setting, i) =>
      standingOf(setting, id).map(({ survival, gain, wins }): [string, Content] => {
        const color = colorInOrder(i, settings.length);
        const open = estimateCells(survival[survival.length - 1], { ...SHARES, mark: 0.5 }, color);
        return [setting.label, [open, estimateCells(gain, profits, color), estimateCells(wins, SHARES, color)]];
      }),
    ),
  ]);
  return html`<h2>Profits and win rates</h2><p class="note">A shop wins a run by making the most profit.</p>
    ${groupedTable(['Shop', 'Setting', `Open after day ${length}`, 'Mean profit', 'Wins'], groups)}`;
}

function totalsTable({ settings }: Findings): Markup {
  const headings = new Set(settings.flatMap(({ totals }) => [...(totals?.keys() ?? [])]));
  const groups = [...headings].map((heading): [string, [string, Content][]] => {
    const scale = scaleFor(settings.flatMap(({ totals }) => totals?.get(heading) ?? []));
    const rows = settings.flatMap(({ label, totals }, i): [string, Content][] => {
      const estimate = totals?.get(heading);
      return estimate ? [[label, estimateCells(estimate, scale, colorInOrder(i, settings.length))]] : [];
    });
    return [heading, rows];
  });
  return html`<h2>The whole market</h2>${groupedTable(['Total', 'Setting', 'Mean in a run'], groups)}`;
}

function battleTables({ length, hasPlayer }: Sweep, { settings, ids }: Findings): Markup {
  const health = scaleFor(settings.flatMap(({ standings }) => standings.map(({ gain }) => gain)));
  const rounds = scaleFor(settings.flatMap(({ battles }) => battles?.rounds ?? []));
  const teams = settings.map(({ label, standings, battles }): [string, [string, Content][]] => [
    label,
    standings.map(({ id, wins, survival, gain }) => {
      const color = colorOfName(id, ids.indexOf(id));
      const even = { ...SHARES, mark: 1 / (battles?.sides ?? 2) };
      return [
        id,
        [
          estimateCells(wins, even, color),
          estimateCells(survival[survival.length - 1], SHARES, color),
          estimateCells(gain, health, color),
        ],
      ];
    }),
  ]);
  const endings = settings.map(({ label, battles }): [string, [string, Content][]] => {
    const cells = battles && [
      [battles.rounds, rounds] as const,
      [battles.draws, SHARES] as const,
      [battles.open, SHARES] as const,
    ];
    return [label, [['', cells?.map(([estimate, scale]) => estimateCells(estimate, scale, '#6b5b95'))]]];
  });
  return html`<h2>Win rates</h2>${hasPlayer && html`<p class="note">The player's units were played by the ${STAND_IN}.</p>`}
    ${groupedTable(['Setting', 'Team', 'Wins', 'Units left standing', 'Hit points left'], teams)}
    <h2>Length</h2>${groupedTable(['Setting', '', 'Mean rounds', 'Draws', `Still open after round ${length}`], endings)}`;
}

function outlierSection(sweep: Sweep, { settings }: Findings): Markup {
  const rows = (outliers: readonly (Outlier & { label?: string })[]): Markup =>
    html`<div class="scroll"><table>${outliers.map(
      (outlier) => html`<tbody><tr>${outlier.label ? html`<td>${outlier.label}</td>` : false}
        <td>${outlier.what} ${amount(outlier.value)}${outlier.isRare && outlier.label === undefined && html`<span class="rare">rare</span>`}</td>
        <td><code>${replayCommand(sweep, outlier)}</code></td></tr></tbody>`,
    )}</table></div>`;
  const most = 3 * MOST_SUBJECTS;
  const rare = settings.flatMap(({ label, outliers }) =>
    outliers.filter(({ isRare }) => isRare).map((outlier) => ({ ...outlier, label })),
  );
  const bySetting = settings.map(
    ({ label, outliers }) =>
      outliers.length > 0 &&
      html`<details><summary>The extremes at ${label}</summary>${rows(outliers.slice(0, most))}</details>`,
  );
  const none = settings.every(({ outliers }) => outliers.length === 0) && html`<p>Every seed gave the same result.</p>`;
  return html`<h2>Outliers</h2>
    <p class="note">The runs that lie farthest from the others. Each command plays one again and tells its story. <i>runs.csv</i> has the command for every run.</p>
    ${none || (settings.length === 1 ? rows(settings[0].outliers.slice(0, most)) : [rows(spread(rare, MOST_RARE)), bySetting])}`;
}

function failureSection(sweep: Sweep, failed: readonly (Run & { error: string })[]): Markup {
  return html`<h2 id="failed">Failed runs</h2><table>${failed
    .slice(0, MOST_FAILURES)
    .map(
      (run) => html`<tbody><tr><td>${run.error}</td><td><code>${replayCommand(sweep, run)}</code></td></tr></tbody>`,
    )}</table>`;
}

/** The sections that belong to each kind of world. Shops are compared across settings, and teams with each other. */
const SECTIONS: Readonly<Record<KindName, (sweep: Sweep, findings: Findings) => Content>> = {
  market: (sweep, findings) => [
    survivalSection(sweep, findings, 'subject', 'The share of runs in which a shop is still open.'),
    shopTable(sweep, findings),
    totalsTable(findings),
  ],
  battle: (sweep, findings) => [
    battleTables(sweep, findings),
    survivalSection(sweep, findings, 'setting', "The share of a team's units that are standing."),
  ],
};

export function reportOf(sweep: Sweep, runs: readonly Run[], all: Findings): string {
  const { title, kind, seeds, settings, length, fixed } = sweep;
  const { unit, endsEarly } = kindOf(sweep);
  const findings = { ...all, ids: all.ids.slice(0, MOST_SUBJECTS) };
  const failed = runs.filter((run) => 'error' in run);
  const scope = [
    counted(seeds.length, 'seed'),
    ...(settings.length > 1 ? [counted(settings.length, 'setting')] : []),
  ].join(' × ');
  const sections = findings.settings.length > 0 && [
    html`<ul class="verdicts">${verdictsOf(findings, MOST_SUBJECTS).map((verdict) => html`<li>${verdict}</li>`)}</ul>`,
    SECTIONS[kind](sweep, findings),
    outlierSection(sweep, findings),
  ];
  return html`<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <title>${title}: a sweep</title><style>${STYLE}</style></head><body>
    <h1>${title}</h1>
    <p class="note">${scope}, ${endsEarly && 'up to '}${counted(length, unit)} each${fixed.map(([name, value]) => `, with ${name}=${value}`)}.
    Bands, bars and ranges are 95% confidence intervals.
    ${all.ids.length > MOST_SUBJECTS && `The first ${MOST_SUBJECTS} of ${all.ids.length} are shown.`}</p>
    ${runs.length < trialCount(sweep) && html`<p class="warning">Unfinished: this covers ${amount(runs.length)} of ${counted(trialCount(sweep), 'run')}.</p>`}
    ${failed.length > 0 && html`<p class="warning"><a href="#failed">${counted(failed.length, 'run')} failed</a>. The figures leave them out.</p>`}
    ${sections}${failed.length > 0 && failureSection(sweep, failed)}
    </body></html>
    `.source;
}
