// The commands that describe and try out users. Each case defines its user afresh.
import { topic } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { ordinaryUses } from '../transcripts/family.js';
import { recorded } from '../transcripts/recorded.js';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';
import { literal } from '../transcripts/templates.js';

const ANN = 'ACL SETUSER ann reset';
const LOGIN = 'B: AUTH ann x';
const CONFIG_GET = literal('+config|get');
const OPTIONS = { server: 'per check' } as const;

const allowed = (rules: string) => (): string[] =>
  FAMILIES.flatMap(ordinaryUses).map((line) => `${ANN} ${rules} ; (kind) ACL DRYRUN ann ${line.replaceAll('@', '')}`);

export default topic('acl', [
  ...table(
    [
      [
        'getuser-and-list-describe-the-rules',
        `${ANN} {|on nopass|>a >b <a|>a resetpass|allkeys allchannels allcommands|~a* %R~b* %W~c*|&n* &m|+@read -get ${CONFIG_GET}|+@all -@dangerous|"(~a* +get)"} ; (fields passwords commands keys channels) ACL GETUSER ann`,
        `${ANN} on {nopass|>a} ; (at 1) (has 'on') ACL GETUSER ann ; (has user ann on) ACL LIST ; (sorted) ACL USERS`,
        `${ANN} {bogus|+nosuch|+@nosuch|#abc|<absent|%X~a|"(+get"|allkeys ~a}`,
        `${ANN} ; ACL DELUSER {ann|ann nobody ann|default|} ; (kind) ACL GETUSER ann`,
        'ACL {|BOGUS|GETUSER|WHOAMI x|SETUSER|SETUSER "a b"|SAVE|LOAD}',
      ],
      [
        'cat-and-genpass-answer',
        '(sorted) ACL CAT {geo|HYPERLOGLOG|transaction|nosuch}',
        "(has '{read|write|keyspace|dangerous|scripting}') ACL CAT",
        '(form) ACL GENPASS {|160|512|0|5000|x}',
      ],
      [
        'channels-subcommands-and-selectors-are-enforced',
        `${ANN} on nopass +@all &news* ; ${LOGIN} ; B: {PUBLISH news1 x|PUBLISH other x|SUBSCRIBE news|SUBSCRIBE other|PSUBSCRIBE news*|PSUBSCRIBE news1*|SPUBLISH other x}`,
        `${ANN} on nopass ${CONFIG_GET} +multi +exec ; ${LOGIN} ; B: {CONFIG GET timeout|CONFIG SET timeout 0|MULTI ; B: GET k ; B: EXEC}`,
        `${ANN} on nopass ~a +get "(~b +strlen)" ; ${LOGIN} ; B: {GET|STRLEN} {a|b}`,
        `${ANN} +get ~a ; (kind) ACL DRYRUN {ann GET a|ann GET b|ann SET a 1|ann GET|ann NOSUCH|nobody GET a}`,
      ],
      [
        'log-records-refusals',
        `${ANN} on nopass +get +publish ~a ; ACL LOG RESET ; ${LOGIN} ; B: {GET b ; B: GET b|SET a 1|PUBLISH c x|AUTH nobody x} ; (at 0) (fields count reason context object username) ACL LOG`,
        'ACL LOG RESET ; ACL LOG {|0|x}',
      ],
    ],
    { ...OPTIONS, resp3: IN_RESP3, wording: WORDING },
  ),
  recorded('read-only-keys-allow-just-the-reads', allowed('+@all %R~*'), OPTIONS),
  recorded('write-only-keys-allow-just-the-blind-writes', allowed('+@all %W~*'), OPTIONS),
]);
