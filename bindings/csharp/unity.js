// Lays out the Unity package, from the sources and from what scripts/build-csharp has made.
//   node unity.js BUILD_FOLDER VERSION
import { createHash } from "node:crypto";
import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const [build, version] = process.argv.slice(2);
const name = "com.carom.carom";
const here = fileURLToPath(new URL(".", import.meta.url));
const root = join(build, name);

function copy(from, to) {
  cpSync(from, join(root, to), { recursive: true });
}

function writeJson(path, value) {
  writeFileSync(join(root, path), `${JSON.stringify(value, null, 2)}\n`);
}

/** Enables a native library for one system's editor and player, and for nothing else. */
function pluginImporter(system, player) {
  return `PluginImporter:
  serializedVersion: 2
  isPreloaded: 0
  isOverridable: 0
  platformData:
  - first:
      Any:
    second:
      enabled: 0
      settings: {}
  - first:
      Editor: Editor
    second:
      enabled: 1
      settings:
        CPU: x86_64
        DefaultValueInitialized: true
        OS: ${system}
  - first:
      Standalone: ${player}
    second:
      enabled: 1
      settings:
        CPU: x86_64
`;
}

const plain = (importer) => `${importer}:\n  externalObjects: {}\n`;
const importers = {
  "": `folderAsset: yes\n${plain("DefaultImporter")}`,
  ".asmdef": plain("AssemblyDefinitionImporter"),
  ".cs": `${plain("MonoImporter")}  serializedVersion: 2\n`,
  ".dll": pluginImporter("Windows", "Win64"),
  ".json": plain("PackageManifestImporter"),
  ".md": plain("TextScriptImporter"),
  ".so": pluginImporter("Linux", "Linux64"),
  ".txt": plain("TextScriptImporter"),
};

/**
 * Unity ignores a file of an immutable package unless a .meta file lies beside it. A project refers
 * to assets by their GUIDs, so each comes from the path, and is the same in every build.
 */
function writeMetaFiles(folder) {
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    const guid = createHash("sha256").update(name).update(path).digest("hex").slice(0, 32);
    const importer = importers[extname(entry.name)];
    if (!importer) throw new Error(`unity.js has no importer for ${path}`);
    writeFileSync(join(root, `${path}.meta`), `fileFormatVersion: 2\nguid: ${guid}\n${importer}`);
    if (entry.isDirectory()) writeMetaFiles(path);
  }
}

rmSync(root, { recursive: true, force: true });
copy(join(here, "src"), "Runtime");
copy(join(here, "README.md"), "README.md");
copy(join(build, "generated/Native.g.cs"), "Runtime/Native.g.cs");
copy(join(build, "contents/runtimes/linux-x64/native"), "Plugins/Linux");
copy(join(build, "contents/runtimes/win-x64/native"), "Plugins/Windows");
copy(join(build, "contents/licenses"), "Licenses");
writeJson("package.json", {
  name,
  version,
  displayName: "Carom",
  description: "Exact collisions between circles: casts, crowds and bouncing discs.",
  // It is the first with C# 9 and .NET Standard 2.1.
  unity: "2021.2",
  license: "MIT",
});
writeJson("Runtime/Carom.asmdef", {
  name: "Carom",
  allowUnsafeCode: true,
  noEngineReferences: true,
});
writeMetaFiles("");
