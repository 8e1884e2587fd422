import { cross, filters } from '../../cases.js';

const SHIP = '{"deck":[7,{"mast":8},9],"hold":null,"name":"x"}';
const calls = (name: string, ...args: string[]): string[] => args.map((one) => `${name}(${one})`);

export default [
  filters('getpath-reads-or-gives-null', () => [
    cross(
      [SHIP],
      calls('getpath', '["deck",1,"mast"]', '["deck",-1]', '["deck",0.9]', '["deck",5]', '["no"]', '["hold","a",0]'),
      calls('getpath', '"deck"', '["deck","a"]', '["name",0]'),
    ),
  ]),
  filters('getpath-reads-several-paths-in-order', () => [
    cross([SHIP], calls('getpath', '["name"], ["deck",0]', '["no"], ["deck",-1], ["deck",0]')),
  ]),
  filters('setpath-builds-what-is-missing', () => [
    cross(['null'], calls('setpath', '["a",2,"b"]; 1', '[1]; 1')),
    cross(
      [SHIP],
      calls('setpath', '["deck",1,"mast"]; 0', '["deck",5]; 0', '["deck",-1]; 0', '[]; 0'),
      calls('setpath', '["deck",-4]; 0', '["deck","a"]; 0', '[0]; 0', '"deck"; 0'),
    ),
  ]),
  filters('setpath-starts-from-the-input-for-each-path', () => [
    cross(['{"a":1,"b":2}', 'null'], 'setpath(["b"], ["a"], ["c",1]; 0)'),
  ]),
  filters('path-and-paths-name-places', () => [
    cross([SHIP], calls('path', '.deck[1].mast', '.deck[]', '.no.such'), 'paths', 'paths(type == "number")'),
    cross(['[]', '[[],[1]]'], 'paths'),
  ]),
  filters('delpaths-deletes-all-at-once', () => [
    cross(
      [SHIP],
      calls('delpaths', '[["deck",0],["deck",2]]', '[["deck",0],["deck",0]]', '[["deck",1,"mast"],["deck"]]'),
      calls('delpaths', '[["no"],["deck",7]]', '[["deck",-1]]', '[[]]', '["deck"]', '[["deck","a"]]'),
    ),
  ]),
  filters('del-deletes-all-at-once', () => [
    cross(
      [SHIP],
      calls('del', '.name', '.deck[0], .deck[1]', '.deck[]', '.[]', '.deck[-1]', '.deck[7]', '.no', '.'),
      'del(.deck, .deck[1].mast)',
    ),
  ]),
  filters('pick-keeps-places-and-fills-with-null', () => [
    cross([SHIP], calls('pick', '.name', '.deck[1].mast, .name', '.no', '.deck[2]', '.deck[]', '.name, .name', '.')),
    cross(['[]'], 'pick(.[])'),
  ]),
];
