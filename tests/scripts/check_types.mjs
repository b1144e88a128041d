// Runs `tsc --checkJs` on tsconfig.json, with two changes that its command line does not offer:
// "viewer/" is found where the server mounts it, and an excluded script is not checked when imported.
import path from "node:path";
import ts from "typescript";

const MOUNT = path.resolve("service/neu_service/web/static/viewer") + path.sep;
const VIEWER = path.resolve("sdk/neu_sdk/viewer/static");

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());

const host = ts.createCompilerHost(options);
host.resolveModuleNameLiterals = (imports, importer) =>
  imports.map(({ text }) => {
    const target = path.resolve(path.dirname(importer), text);
    const name = target.startsWith(MOUNT) ? path.join(VIEWER, target.slice(MOUNT.length)) : text;
    return ts.resolveModuleName(name, importer, options, host);
  });

const NO_FILES = 18003;
const program = ts.createProgram(fileNames, options, host);
const faults = [
  ...errors.filter((error) => error.code !== NO_FILES),
  ...program.getOptionsDiagnostics(),
  ...fileNames
    .map((name) => program.getSourceFile(name))
    .flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]),
];
process.stdout.write(ts.formatDiagnostics(faults, host));
process.exitCode = faults.length ? 1 : 0;
