export function isFailure(phase: string): boolean {
  return phase === 'Failed' || phase === 'Error';
}

export function isFinished(phase: string): boolean {
  return isFailure(phase) || phase === 'Succeeded' || phase === 'Skipped' || phase === 'Omitted';
}
