import { at, textAt } from '../../http/json.js';
import { editEach, editObject, editText, header } from '../../http/message.js';
import { withParams } from '../replay.js';
import { eventually, reading, type PrometheusFault } from '../stage.js';

function withoutEmptyIgnoring(printed: string): string {
  return printed.replace(/ ignoring \(\) group_(left|right) \([^)]*\)/g, '');
}

export const apiFaults: PrometheusFault[] = [
  {
    id: 'escaped-label-name-taken-literally',
    mistake: 'The list of a label\'s values does not decode a name in the "U__" escaping, and so is empty.',
    source: 'https://github.com/SigNoz/signoz/pull/11555',
    witness: reading('/api/v1/label/U__ta_6e_k/values', ''),
    incoming: {
      routes: ['GET */api/v1/label/U__{name}/values'],
      reply(reply): void {
        if (reply.status !== 200) return;
        editObject(reply, (body) => {
          body.data = [];
          delete body.warnings;
        });
      },
    },
  },
  {
    id: 'metadata-limit-of-zero-means-all',
    mistake: 'The list of metadata takes limit=0 for no limit, as the other lists do, where it should be empty.',
    source: 'https://github.com/prometheus/prometheus/issues/12862',
    witness: {
      method: 'GET',
      path: '/api/v1/metadata',
      async show({ api }): Promise<unknown> {
        await eventually('metadata', async () => at((await api('GET /api/v1/metadata')).json, 'data.shared'));
        return at((await api('GET /api/v1/metadata?limit=0')).json, 'data');
      },
    },
    incoming: withParams(['GET */api/v1/metadata'], (params) => {
      if (params.get('limit') === '0') params.delete('limit');
    }),
  },
  {
    id: 'federation-omits-empty-instance',
    mistake: 'Federation does not write instance="" for a series that has no instance.',
    source: 'https://github.com/prometheus/prometheus/commit/8cd5aff8fe06f358d43a04e606efb72731105dd6',
    witness: {
      method: 'GET',
      path: '/federate',
      show: async ({ base }) =>
        (await (await fetch(`${base}/federate?match[]=sinking&match[]=tank_info`)).text()).match(/^\w\S+/gm),
    },
    incoming: {
      routes: ['GET */federate'],
      reply(reply): void {
        if (reply.status !== 200 || !header(reply, 'Content-Type')?.includes('text')) return;
        editText(reply, (text) => text.replace(/\{instance=""\}|(?<=\{)instance="",|,instance=""(?=[,}])/g, ''));
      },
    },
  },
  {
    id: 'printing-drops-group-after-empty-ignoring',
    mistake: 'A formatted query, or a listed rule, loses its group_left or group_right after an empty "ignoring ()".',
    source: 'https://github.com/prometheus/prometheus/pull/17643',
    witness: reading('/api/v1/format_query', 'query=depth*ignoring()group_left(maker)tank_info'),
    incoming: {
      routes: ['GET|POST */api/v1/format_query', 'GET */api/v1/rules'],
      reply(reply): void {
        editObject(reply, (body) => {
          if (typeof body.data === 'string') body.data = withoutEmptyIgnoring(body.data);
        });
        editEach(reply, ['query', 'health'], (rule) => {
          rule.query = withoutEmptyIgnoring(textAt(rule, 'query'));
        });
      },
    },
  },
];
