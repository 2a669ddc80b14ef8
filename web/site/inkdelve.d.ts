// What src/web.rs exports. `scripts/web` writes the module itself.

export default function start(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function checkRoom(path: string): string;
export function roomText(path: string): string;
export function describeFile(path: string): string;
export function roomLimit(): number;
export function hashAfter(seed: bigint, commands: string[]): string;
export function message(key: string, namesAndValues: string[]): string;
export function takeErrand(kind: string, errand: string, language: string): () => string | undefined;
