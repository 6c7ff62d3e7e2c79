import { onDemand } from '../ui/on-demand.ts';

export const CodeView = onDemand(() => import('./CodeEditor.tsx'));
