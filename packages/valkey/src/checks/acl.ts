import { topic } from '@recipkg-tests/core';
import { scenario } from '../server/scenario.js';

const LOGIN = 'AUTH ann secret => +OK';

export default topic('acl', [
  scenario('a-user-runs-only-its-commands', async (admin, stage) => {
    await admin.expect('SET k old => +OK', 'ACL SETUSER ann on >secret ~* +get +ping => +OK');
    await stage.session().expect(LOGIN, "GET k => 'old'", 'PING => +PONG', 'SET k new => -NOPERM', 'DEL k => -NOPERM');
    await admin.expect("GET k => 'old'");
  }),
  scenario('a-user-reaches-only-its-keys', async (admin, stage) => {
    await admin.expect('MSET app:k old other old => +OK', 'ACL SETUSER ann on >secret ~app:* +get +set +mset => +OK');
    await stage
      .session()
      .expect(
        LOGIN,
        "GET app:k => 'old'",
        'SET app:k new => +OK',
        'GET other => -NOPERM',
        'SET other new => -NOPERM',
        'MSET app:k newer other new => -NOPERM',
        'GET xapp:k => -NOPERM',
      );
    await admin.expect("MGET app:k other => ['new', 'old']");
  }),
  scenario('categories-and-exceptions-apply-in-order', async (admin, stage) => {
    await admin.expect('ACL SETUSER ann on >secret ~* +@read -strlen +incr => +OK', 'ACL SETUSER ann +nosuch => -ERR');
    await stage.session().expect(LOGIN, 'LLEN l => :0', 'INCR n => :1', 'STRLEN n => -NOPERM', 'DECR n => -NOPERM');
  }),
  scenario('a-wrong-password-or-a-disabled-user-is-refused', async (admin, stage) => {
    await admin.expect('ACL SETUSER ann on >secret ~* +@all => +OK', 'ACL SETUSER bob off >secret ~* +@all => +OK');
    await stage
      .session()
      .expect(
        'AUTH ann wrong => -WRONGPASS',
        'AUTH bob secret => -WRONGPASS',
        'AUTH cy secret => -WRONGPASS',
        "ACL WHOAMI => 'default'",
        LOGIN,
        "ACL WHOAMI => 'ann'",
      );
  }),
  scenario('a-change-reaches-a-user-who-is-logged-in', async (admin, stage) => {
    await admin.expect('ACL SETUSER ann on >secret ~* +get => +OK');
    const ann = stage.session();
    await ann.expect(LOGIN, 'GET k => nil');
    await admin.expect('ACL SETUSER ann -get => +OK');
    await ann.expect('GET k => -NOPERM');
    await admin.expect('ACL DELUSER ann => :1');
    await ann.connection.expectClosed('after its user was deleted');
  }),
  scenario(
    'requirepass-locks-out-until-auth',
    async (_, stage) => {
      await stage
        .session()
        .expect(
          'SET k v => -NOAUTH',
          'AUTH wrong => -WRONGPASS',
          'GET k => -NOAUTH',
          'AUTH secret => +OK',
          'GET k => nil',
        );
      await stage.session().expect('GET k => -NOAUTH');
    },
    ['--requirepass', 'secret'],
  ),
]);
