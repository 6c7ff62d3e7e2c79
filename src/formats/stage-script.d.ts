/** Built by `scripts/stage-script.js`. */
declare module 'virtual:stage-script' {
  const script: string;
  export default script;
}
