// What a command needs before it knows where it runs. It loads neither zod nor any operation.
export { findServer, type NamedServer } from './find-server.ts';
export { remoteCommand } from './remote-command.ts';
export { marksFor, printable, printableData, type Screen } from './screen.ts';
export { readLayers, type SettingSources, type SettingValues } from './setting-layers.ts';
