import { join } from 'node:path';
import type { Workspace } from '@recipkg-tests/core';

/** Switches off every download, update check and telemetry call of the SDK and of what it imports. */
export function offlineEnvironment({ tmp }: Workspace): Record<string, string> {
  return {
    OPENHANDS_SUPPRESS_BANNER: '1',
    // A failure shows only the end of the log.
    LOG_LEVEL: 'WARNING',
    LOG_RICH_TRACEBACKS: 'false',
    LITELLM_LOCAL_MODEL_COST_MAP: 'True',
    LITELLM_TELEMETRY: 'False',
    ANONYMIZED_TELEMETRY: 'false',
    DO_NOT_TRACK: '1',
    // Public skills are read from this absent folder. Without it they are cloned, which the next line forbids too.
    EXTENSIONS_PATH: join(tmp, 'no-public-skills'),
    GIT_ALLOW_PROTOCOL: 'file',
    // The terminal's shell would be niced, and on a busy machine fall behind its reader.
    OH_TERMINAL_PROCESS_PRIORITY: 'none',
    // The server ends the OpenHands tmux sessions that it finds here: they must not be the user's.
    TMUX_TMPDIR: tmp,
  };
}
