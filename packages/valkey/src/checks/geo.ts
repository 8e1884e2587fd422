import type { Family } from '../transcripts/family.js';

const WITH = '{|WITHDIST|WITHCOORD|WITHHASH|WITHHASH WITHCOORD WITHDIST}';
const ORDER = '{|ASC|DESC|COUNT 2|COUNT 2 DESC|COUNT 9 ANY|COUNT 9 ANY DESC|COUNT 0|ANY}';
const RADIUS = '{0 m|264 km|265 km|344 KM|200 mi|1000000 ft|2000000 m|30000 km|-1 km|1 yd}';
const PLACE = '{0 0|180 85.05112878|-180 -85.05112878|180.0001 0|0 85.06|0 -90|-0.0000001 1e1|nan 0|0 inf|"" 0}';
/** The last digits of a stored distance depend on the maths library, so it is read in ranges and then removed. */
const DISTANCES =
  'ZRANGE @dest 0 -1 ; ZCOUNT @dest 0 0.001 ; ZCOUNT @dest 263.9 264.1 ; ZCOUNT @dest 164 164.1 ; DEL @dest';

export const geo: Family = {
  name: 'geo',
  claims: [
    [
      'geoadd-stores-a-52-bit-hash',
      'GEOADD @geo 13.405 52.52 berlin',
      `GEOADD @none ${PLACE} here`,
      'GEOADD @none 1 1 a {2 2 a|2 99 b|2 2}',
      'GEOADD @zset 1 1 a',
    ],
    [
      'geoadd-obeys-nx-xx-and-ch',
      'GEOADD @geo XX CH 1 2 rome',
      'GEOADD {@geo|@none} {|NX|XX|CH|NX CH|CH XX|NX XX|GT} 1 2 rome 3 4 new 2.3522 48.8566 paris',
    ],
    [
      'geopos-gives-the-centre-of-the-cell',
      'GEOPOS @geo paris',
      'GEOPOS {@geo|@none} london nowhere rome london',
      'GEOPOS @edges {east|west|north|south|origin}',
      'GEOPOS @zset1 a',
    ],
    [
      'geodist-has-four-decimals-in-any-unit',
      'GEODIST @geo paris london km',
      'GEODIST @geo paris {rome|paris|nowhere} {|m|km|mi|ft|KM|yd}',
      'GEODIST @edges {east|north|south} {west|beyond|origin}',
      'GEODIST {@geo|@none} nowhere paris',
      'GEOADD @none 10 20 a 10 {20.00001|21} b ; GEODIST @none a b {m|km}',
    ],
    [
      'geohash-gives-eleven-characters',
      'GEOHASH @geo paris',
      'GEOHASH {@geo|@none} london nowhere rome',
      'GEOHASH @edges east west north south origin',
    ],
    [
      'geosearch-finds-places-in-a-circle',
      'GEOSEARCH @geo FROMMEMBER paris BYRADIUS 400 km ASC COUNT 2 WITHDIST',
      `GEOSEARCH @geo {FROMMEMBER paris|FROMLONLAT 3 49} BYRADIUS ${RADIUS} WITHDIST`,
      `GEOSEARCH @geo FROMLONLAT 4 51 BYRADIUS 500 km {${ORDER}|ASC ${WITH}}`,
      'GEOSEARCH @edges {FROMMEMBER east|FROMLONLAT -180 0|FROMMEMBER north|FROMLONLAT 0 0} BYRADIUS {100|1200} km ASC',
      'GEOSEARCH {@geo|@none} {FROMMEMBER nowhere|FROMLONLAT 200 0|FROMMEMBER rome FROMLONLAT 1 1|ASC ASC} BYRADIUS 1 km',
      'GEOSEARCH @geo {BYRADIUS 400 km FROMMEMBER paris|FROMMEMBER paris ASC WITHDIST|FROMMEMBER paris BYRADIUS 1 km STOREDIST}',
      'GEOSEARCH @geo FROMMEMBER paris BYRADIUS 400 km COUNT 1 ANY BYBOX 1 1 km',
    ],
    [
      'geosearch-finds-places-in-a-box',
      'GEOSEARCH @geo FROMLONLAT 3 50 BYBOX 600 400 km DESC WITHCOORD',
      'GEOSEARCH @geo FROMMEMBER paris BYBOX {0|300|400|1800} {0|500|800|1600} km ASC',
      `GEOSEARCH @geo FROMMEMBER brussels BYBOX 400 300 mi ASC ${WITH}`,
      'GEOSEARCH @edges FROMMEMBER {east|west} BYBOX 100 100 km ASC',
      'GEOSEARCH @geo FROMMEMBER paris BYBOX {-1 1 km|1 -1 km|1 km|1 1 yd}',
    ],
    [
      'geosearch-finds-places-in-a-polygon',
      'GEOSEARCH @geo BYPOLYGON 3 0 47 9 47 4 54 ASC',
      `GEOSEARCH @geo BYPOLYGON 4 -1 48 5 48 5 52 -1 52 ASC {|WITHCOORD|COUNT 1}`,
      'GEOSEARCH @geo {BYPOLYGON 2 0 0 1 1|BYPOLYGON 4 0 0 1 1 2 0|FROMMEMBER paris BYPOLYGON 3 0 47 9 47 4 54}',
    ],
    [
      'geosearchstore-stores-hashes-or-distances',
      'GEOSEARCHSTORE @dest @geo FROMMEMBER paris BYRADIUS 400 km COUNT 2',
      'GEOSEARCHSTORE {@dest|@ttl|@geo} {@geo|@none} FROMLONLAT 3 49 {BYRADIUS 1 m|BYBOX 600 600 km|BYRADIUS 900 km DESC COUNT 1}',
      `GEOSEARCHSTORE @dest @geo FROMMEMBER paris BYRADIUS 400 {km|mi} STOREDIST ; ${DISTANCES}`,
      'GEOSEARCHSTORE @dest @geo FROMMEMBER paris BYRADIUS 400 km {WITHDIST|WITHCOORD|WITHHASH}',
    ],
    [
      'georadius-searches-round-a-point',
      'GEORADIUS @geo 3 49 400 km {WITHDIST COUNT 2 ASC|STORE @dest}',
      `GEORADIUS @geo 3 49 ${RADIUS}`,
      `GEORADIUS @geo 4 51 500 km {${ORDER}|DESC ${WITH}}`,
      'GEORADIUS {@geo|@none} 3 49 {1|400} km STORE @ttl {|WITHDIST|COUNT 1}',
      `GEORADIUS @geo 2.3522 48.8566 400 km STOREDIST @dest ; ${DISTANCES}`,
    ],
    [
      'georadiusbymember-searches-round-a-member',
      'GEORADIUSBYMEMBER @geo paris 400 km {WITHDIST COUNT 2 ASC|STORE @dest}',
      'GEORADIUSBYMEMBER {@geo|@none} {paris|nowhere} {0|300} km',
      `GEORADIUSBYMEMBER @geo brussels 300 mi {${ORDER}|DESC ${WITH}}`,
      `GEORADIUSBYMEMBER @geo paris 400 km STOREDIST @dest ; ${DISTANCES}`,
    ],
    [
      'georadius_ro-cannot-store',
      'GEORADIUS_RO @geo 3 49 400 km ASC',
      'GEORADIUS_RO @geo 3 49 400 km {STORE @dest|STOREDIST @dest|WITHCOORD COUNT 1}',
    ],
    [
      'georadiusbymember_ro-cannot-store',
      'GEORADIUSBYMEMBER_RO @geo paris 400 km ASC',
      'GEORADIUSBYMEMBER_RO @geo paris 400 km {STORE @dest|STOREDIST @dest|WITHCOORD COUNT 1}',
    ],
  ],
};
