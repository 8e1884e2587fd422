// The API for writing a target, and for running one from any test framework.

export type { Check, CheckContext, CheckOptions } from './model/check.js';
export type { Environment, Program, ProgramSpec } from './model/program.js';
export type { Fixture, Scope } from './model/scope.js';
export type { LaunchOptions } from './model/launch.js';
export type { Target } from './model/target.js';
export { check, defineTarget, topic } from './cases/define.js';
export { expectEqual, expectExit, expectFields, expectJson, expectShape, expectThat } from './system/expect.js';
export { CheckFailure, UsageError } from './system/errors.js';
export type { Difference } from './model/difference.js';
export { LIMITS } from './system/limits.js';
export { findOnPath } from './system/process/command.js';
export { isOn } from './engine/selection/variables.js';
export { packageVersion } from './system/package-version.js';
export { z } from 'zod';

export { commandCheck } from './cases/command-check.js';
export { sortLines } from './drivers/command/matchers.js';
export type { Matcher } from './model/command.js';
export { commandDialect, recordedCheck, type RecordedOptions } from './cases/recorded-check.js';
export { commandLine, fileCommands, reproOf } from './drivers/command/repro.js';
export { scenario, type ScenarioOptions, type ScenarioStep } from './cases/scenario.js';
export { sample, type FastCheck } from './cases/sample.js';
export type { Batcher, CommandOptions, Dialect } from './drivers/command/options.js';
export type { CommandCase, CommandInput, Expected, Outcome } from './model/command.js';
export type { LaunchResult } from './model/launch.js';
export { bytes, showText, textSchema, toBuffer, toText } from './system/text/bytes.js';
export type { Text } from './model/files.js';
export { shellJoin, shellQuote, splitCommand } from './system/text/shell.js';
export { readOutput, writeFiles } from './system/workspace/files.js';
export type { Files } from './model/files.js';
export type { Workspace } from './model/files.js';

export { newCredentials, newSecret, type Credentials } from './system/services/credentials.js';
export { eventually } from './system/services/eventually.js';
export { serveHttp, type FixtureServer } from './system/services/fixture-server.js';
export { HttpClient, type HttpOptions, HttpReply } from './drivers/http/client.js';
export { freePort, LOOPBACK } from './system/services/ports.js';
export type { Service, ServiceAddress, ServiceOptions } from './model/service.js';

export { commandFuzzer, type CommandFuzzerDefinition } from './cases/fuzz/command-fuzzer.js';
export { rolled, Dice } from './cases/fuzz/dice.js';
export { withoutSome } from './cases/fuzz/draw.js';
export { fuzzReportSchema, type FuzzReport } from './report/fuzz.js';
export { fuzzTarget, type FuzzOptions } from './engine/fuzz/run.js';
export { defineFuzzer } from './cases/fuzz/verdict.js';
export type { FuzzDifference, Fuzzer, Sides, Verdict } from './model/fuzz.js';

export type { Installer, Pin, Route } from './model/pin.js';
export { condaRoute, downloadRoute } from './system/install/routes.js';

export { runTargets, type RunOptions } from './engine/run.js';
export { assertPassed } from './fronts/assert.js';
export { registerSuite, type SuiteOptions } from './fronts/node-test.js';
export { readReport } from './report/read.js';
export { reportSchema, type CheckReport, type Report, type TargetReport } from './report/schema.js';
