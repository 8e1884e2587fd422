// The API for writing a target, and for running one from any test framework.

export type {
  Check,
  CheckContext,
  CheckOptions,
  Environment,
  Fixture,
  LaunchOptions,
  Program,
  ProgramSpec,
  Scope,
  Target,
} from './model.js';
export { check, defineTarget, topic } from './engine/define.js';
export { expectEqual, expectExit, expectFields, expectJson, expectShape, expectThat } from './engine/expect.js';
export { CheckFailure, UsageError, type Difference } from './errors.js';
export { LIMITS } from './limits.js';
export { findOnPath } from './selection/command.js';
export { isOn } from './selection/variables.js';
export { packageVersion } from './package-version.js';
export { z } from 'zod';

export { commandCheck } from './cases/command-check.js';
export { sortLines, type Matcher } from './cases/matchers.js';
export { commandDialect, recordedCheck, type RecordedOptions } from './cases/recorded-check.js';
export { commandLine, fileCommands, reproOf } from './cases/repro.js';
export { scenario, type ScenarioOptions, type ScenarioStep } from './cases/scenario.js';
export { sample, type FastCheck } from './cases/sample.js';
export type { Batcher, CommandCase, CommandInput, CommandOptions, Dialect, Expected, Outcome } from './cases/types.js';
export type { LaunchResult } from './process/launch.js';
export { bytes, showText, textSchema, toBuffer, toText, type Text } from './text/bytes.js';
export { shellJoin, shellQuote, splitCommand } from './text/shell.js';
export { readOutput, writeFiles, type Files } from './workspace/files.js';
export type { Workspace } from './workspace/run-root.js';

export { newCredentials, newSecret, type Credentials } from './services/credentials.js';
export { eventually } from './services/eventually.js';
export { serveHttp, type FixtureServer } from './services/fixture-server.js';
export { HttpClient, type HttpOptions, type HttpReply } from './services/http.js';
export { freePort, LOOPBACK } from './services/ports.js';
export type { Service, ServiceAddress, ServiceOptions } from './services/service.js';

export { commandFuzzer, type CommandFuzzerDefinition } from './fuzz/command-fuzzer.js';
export { rolled, type Dice } from './fuzz/dice.js';
export { withoutSome } from './fuzz/draw.js';
export { fuzzReportSchema, type FuzzReport } from './fuzz/report.js';
export { fuzzTarget, type FuzzOptions } from './fuzz/run.js';
export { defineFuzzer, type FuzzDifference, type Fuzzer, type Sides, type Verdict } from './fuzz/types.js';

export type { Installer, Pin, Route } from './install/pin.js';
export { condaRoute, downloadRoute } from './install/routes.js';

export { runTargets, type RunOptions } from './engine/run.js';
export { assertPassed } from './fronts/assert.js';
export { registerSuite, type SuiteOptions } from './fronts/node-test.js';
export { readReport } from './report/read.js';
export { reportSchema, type CheckReport, type Report, type TargetReport } from './report/schema.js';
