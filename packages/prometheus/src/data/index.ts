import { floats, quotedNames } from './floats.js';
import { histograms } from './histograms.js';
import { oddFloats } from './odd-floats.js';
import { oddHistograms } from './odd-histograms.js';
import { regular, STALE, type Series } from './series.js';

/** It is written last, so once it can be read, all can. */
export const MARKER = 'loaded';

const marked = (series: () => Series[]) => (): Series[] => [...series(), regular(MARKER, {}, () => 1)];

/** Each is loaded into a server of its own, so a build that lacks what one needs fails only the checks on that. */
export const DATA_SETS = {
  floats: marked(floats),
  histograms: marked(histograms),
  names: marked(quotedNames),
  'odd-floats': marked(oddFloats),
  'odd-histograms': marked(oddHistograms),
};

export type DataSet = keyof typeof DATA_SETS;

export function isDataSet(name: string | undefined): name is DataSet {
  return name !== undefined && Object.hasOwn(DATA_SETS, name);
}

/** The float samples in the text format, each with its time. That format cannot hold a stale marker. */
export function exposition(all: Series[]): string {
  const lines = all.flatMap(({ labels: { __name__: name = '', ...labels }, samples }) => {
    const pairs = Object.entries(labels).map(([label, value]) => `${label}=${JSON.stringify(value)}`);
    return samples.flatMap(([time, value]) =>
      value === STALE || typeof value === 'object' ? [] : `${name}{${pairs.join(',')}} ${value} ${time}\n`,
    );
  });
  return lines.join('').replace(/ (-?)Infinity /g, (_, sign: string) => ` ${sign || '+'}Inf `);
}
