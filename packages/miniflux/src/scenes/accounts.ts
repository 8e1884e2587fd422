import type { Operation } from '@recipkg-tests/core';
import { eachOf, scene } from './scene.js';
import { admin, reader } from './steps.js';

const SWITCHES = [
  ...['keyboard_shortcuts', 'show_reading_time', 'entry_swipe', 'mark_read_on_view'],
  ...['mark_read_on_media_player_completion', 'always_open_external_links', 'open_external_links_in_new_tab'],
];

const RULES = [
  'EntryTitle=(?i)a\nEntryTag=b',
  'EntryTitle=a\r\nEntryURL=b',
  'Title=a',
  'EntryTitle',
  'EntryTitle=',
  'EntryTitle=(',
  'EntryTitle=a\n',
  '',
];

// No time zone here has summer time, so the form of the present time is the same all year.
const SETTINGS = eachOf({
  theme: ['dark_serif', 'system_sans_serif', 'neon', ''],
  language: ['fr_FR', 'zh_CN', 'fr', '', 'en_US'],
  timezone: ['Asia/Kolkata', 'America/Lima', 'Sea/Atlantis', 'asia/tokyo', '', 'UTC'],
  entry_sorting_direction: ['desc', 'DESC', 'up', ''],
  entry_sorting_order: ['created_at', 'title', 'id; drop', ''],
  entries_per_page: [1, 1000, 1001, 0, -1, 2.5],
  stylesheet: ['p > a::after', ''],
  custom_js: ['tell("<b>")', ''],
  external_font_hosts: ['fonts.example.org cdn.example.org', 'https://fonts.example.org', ''],
  gesture_nav: ['swipe', 'none', 'shake'],
  display_mode: ['fullscreen', 'minimal-ui', 'browser', 'window'],
  default_reading_speed: [1, 0, -5],
  cjk_reading_speed: [900, 0],
  default_home_page: ['starred', 'history', 'feeds', 'categories', 'search'],
  categories_sorting_order: ['alphabetical', 'unread_count', 'random'],
  media_playback_rate: [0.25, 4, 1.75, 0.2, 4.5, 0],
  block_filter_entry_rules: RULES,
  keep_filter_entry_rules: RULES,
  ...Object.fromEntries(SWITCHES.map((name) => [name, [true, false]])),
  is_admin: [true, false],
  google_id: ['g-{run}'],
  openid_connect_id: ['o-{run}'],
  id: [1],
  unknown: ['field'],
});

const ME = reader('GET /me');
const NEW_USER = { username: 'new{nth}-{run}', password: '{password}' };
const KEYS = reader('GET /api-keys');
const NEW_KEY = reader('POST /api-keys', { description: 'Phone {nth}' }, { save: { key: 'id' } });

const operations: Operation[] = [
  { step: ME },
  {
    step: reader('PUT /users/{reader_id}', { entry_swipe: false }),
    bodies: [...SETTINGS, { theme: null }, { theme: 'light_sans_serif', language: 'none' }],
    readBack: [ME],
  },
  {
    step: admin('PUT /users/{other_id}', { username: 'renamed{nth}-{run}' }),
    bodies: eachOf({
      username: ['{reader}', 'MiXed{nth}-{run}', 'with space', ''],
      password: ['short', ''],
      language: ['de_DE'],
    }),
    readBack: [admin('GET /users/{other_id}')],
  },
  {
    step: admin('POST /users', NEW_USER),
    bodies: eachOf({
      username: ['Upper{nth}-{run}', 'é.ü_{nth}@{run}', 'a/b', 'a b', ' padded-{run}', '', '{reader}'],
      password: ['12345', '123456', 'ééé', ''],
      is_admin: [true],
      google_id: ['g{nth}-{run}'],
      openid_connect_id: ['o{nth}-{run}'],
      theme: ['dark_serif'],
    }),
  },
  { step: admin('GET /users/{reader_id}') },
  { step: admin('GET /users/{reader}'), without: ['absent'] },
  {
    step: NEW_KEY,
    bodies: eachOf({ description: ['', ' ', 'checks', 'CHECKS', 'Clé <b>"⚓"</b>'], token: ['chosen'] }),
    readBack: [KEYS],
  },
  { step: KEYS },
  { step: reader('DELETE /api-keys/{key}'), prepare: [NEW_KEY], readBack: [KEYS] },
  { step: reader('GET /integrations/status') },
  { step: reader('GET /version') },
];

export const accounts = scene('accounts', [], operations);
