// The commands that describe and try out users. Each case defines its user afresh.
import { createHash } from 'node:crypto';
import { topic } from '@recipkg-tests/core';
import { FAMILIES } from '../families.js';
import { ordinaryUses } from '../transcripts/family.js';
import { recorded } from '../transcripts/recorded.js';
import { IN_RESP3, table, WORDING } from '../transcripts/table.js';
import { literal } from '../transcripts/templates.js';

const ANN = 'ACL SETUSER ann reset';
const LOGIN = 'B: AUTH ann x';
const CONFIG_GET = literal('+config|get');
const BAR = literal('|');
const HASH_OF_X = createHash('sha256').update('x').digest('hex');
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
        'any-of-a-users-passwords-logs-in',
        `${ANN} on {>x >y|>x >y <x|#${HASH_OF_X}|>x !${HASH_OF_X}|>x resetpass|>x nopass|nopass >y|>x off|>X|">x y"} ; ${LOGIN} ; B: AUTH ann y`,
        `${ANN} on >x +@all ; ${LOGIN} ; B: {AUTH ann wrong|AUTH nobody x|AUTH default any|AUTH ann x y|RESET} ; B: ACL WHOAMI`,
      ],
      [
        'setuser-adds-to-the-rules-or-changes-nothing',
        `${ANN} on nopass +get ~a ; ACL SETUSER ann {+strlen|-get|-@string|+@string|~b|resetkeys|nocommands|allkeys|+strlen bogus|reset on nopass} ; ${LOGIN} ; B: GET a ; B: GET b ; B: STRLEN a`,
        `${ANN} on nopass ~* {+@all -@write|+@all -@write +set|-set +@all|+@read -@fast|+@all -client +client${BAR}getname|+@all -client${BAR}getname} ; ${LOGIN} ; B: SET @none v ; B: GET @str ; B: CLIENT GETNAME`,
      ],
      [
        'every-key-of-a-command-needs-its-right',
        `${ANN} on nopass +@all ~a* %R~r* %W~w* ; ${LOGIN} ; B: {MGET a b|DEL a r|COPY r w|COPY w a|SUNIONSTORE w r|SUNIONSTORE r a|ZUNIONSTORE a 2 r b|SORT a STORE b|SORT a BY b*|XREAD STREAMS a b 0 0|SET w v GET|WATCH b|EVAL return 1 b}`,
        `${ANN} on nopass +@all ~a* ; ${LOGIN} ; B: MULTI ; B: GET b ; B: EXEC`,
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
