export * from './controls';
export * from './dialogs';
export * from './layout';
export * from './states';
export * from './status';
export * from './time';
export * from './words';
