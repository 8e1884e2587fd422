// The API for writing a target, and for running one from any test framework. docs/api.md describes every name.

// A target and its checks.
export { check, defineTarget, topic } from './cases/define.js';
export type { Check, CheckContext } from './model/check.js';
export type { CheckOptions } from './model/check-options.js';
export type { Environment, Program, ProgramSpec } from './model/program.js';
export type { Recipe, RecipeItem } from './model/recipe.js';
export type { Fixture, Scope } from './model/scope.js';
export type { Target } from './model/target.js';
export { condaRoute, downloadRoute } from './system/install/routes.js';
export { builtWith, GO, NPM } from './system/install/toolchain.js';
export type { Installer, Pin, Route, Toolchain } from './model/pin.js';
export { findOnPath } from './system/process/command.js';
export { isOn } from './engine/selection/variables.js';
export { LIMITS } from './system/limits.js';
export { packageVersion } from './system/package-version.js';
export { UsageError } from './system/errors.js';
export { z } from 'zod';

// The pipeline, over any driver.
export { fuzzer, type FuzzSource } from './cases/fuzz/fuzzer.js';
export { recorded, type RecordingOptions } from './cases/recorded.js';
export { written } from './cases/written.js';
export type { Case, Driver, Exchange, Kinds, Notation, Player, Script, Turn } from './model/driver.js';
export type { Mismatch } from './model/difference.js';
export { clueOf } from './system/shapes.js';
export { fill } from './system/text/template.js';
export { rolled, Dice } from './cases/fuzz/dice.js';
export { sample, type FastCheck } from './cases/sample.js';
export { smallerTrees } from './system/smaller-trees.js';
export { withoutSome } from './system/without-some.js';
export type { Fuzzer } from './model/fuzz.js';

// Programs that are launched.
export { commandCheck } from './cases/command-table.js';
export { commandDriver, type CommandDriverOptions } from './drivers/command/driver.js';
export { scenario, type ScenarioOptions, type ScenarioStep } from './cases/scenario.js';
export { sortLines } from './drivers/command/matchers.js';
export type {
  Batcher,
  CommandCase,
  CommandInput,
  CommandKinds,
  CommandOptions,
  Dialect,
  Expected,
  Launch,
  Matcher,
  Outcome,
} from './model/command.js';

// Servers.
export { TERMINAL_HELPER } from './drivers/command/terminal.js';
export { httpDriver } from './drivers/http/driver.js';
export { inputsOf, operationsOf } from './drivers/http/operations.js';
export { variantsOf } from './drivers/http/variants.js';
export { conversationFuzzer } from './cases/fuzz/conversations.js';
export type { Cast, Operation, Scene, Variant } from './model/operation.js';
export { site, type Page } from './drivers/http/site.js';
export type {
  Conversation,
  HttpAnswer,
  HttpApi,
  HttpDriverOptions,
  HttpKinds,
  HttpServer,
  HttpStep,
  ObjectKind,
} from './model/http.js';
export { freePort, LOOPBACK } from './system/services/ports.js';
export { newCredentials, newSecret, type Credentials } from './system/services/credentials.js';
export { serveHttp, type FixtureServer } from './system/services/fixture-server.js';
export type { Service, ServiceAddress, ServiceOptions } from './model/service.js';

// Checks that are functions.
export { expectEqual, expectExit, expectFields, expectJson, expectShape, expectThat } from './system/expect.js';
export { CheckFailure, Skipped } from './system/errors.js';
export { eventually } from './system/services/eventually.js';
export { HttpClient, type HttpOptions } from './drivers/http/client.js';
export { openAccount, type Account } from './drivers/http/account.js';
export { WebSocketClient, type WebSocketOptions } from './drivers/websocket/client.js';
export { standInCommands } from './engine/repro-commands.js';
export { HttpReply } from './drivers/http/reply.js';
export type { Difference } from './model/difference.js';
export { placeFiles } from './drivers/command/place-files.js';
export { commandLine, fileCommands, reproOf } from './drivers/command/repro.js';
export type { LaunchOptions, LaunchResult } from './model/launch.js';

// Text and files.
export { bytes, showText, textSchema, toBuffer, toText } from './system/text/bytes.js';
export { shellJoin, shellQuote, splitCommand, waitCommand } from './system/text/shell.js';
export { markUses } from './system/trail.js';
export { readOutput, writeFiles } from './system/workspace/files.js';
export type { Files, Text, Workspace } from './model/files.js';

// Running a target, and reading its report.
export { assertPassed } from './fronts/assert.js';
export { registerSuite, type SuiteOptions } from './fronts/node-test.js';
export { runTargets, type RunOptions } from './engine/run.js';
export { fuzzReportSchema, type FuzzReport } from './report/fuzz.js';
export { fuzzTarget, type FuzzOptions } from './engine/fuzz/run.js';
export { readReport } from './report/read.js';
export { reportSchema, type CheckReport, type Report, type TargetReport } from './report/schema.js';

export * from './deprecated.js';
