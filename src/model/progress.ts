/** Long work calls this now and then with how much of it is done, from 0 to 1. */
export type Progress = (done: number) => void;
