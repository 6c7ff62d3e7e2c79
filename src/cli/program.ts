import { Command, CommanderError, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { Refusal } from '../model/refusal.ts';
import { EXIT, type ExitCode, type Terminal, WrongCall } from './terminal.ts';

const wholeNumber = (most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
};

/** Each action imports its own code, so that a call loads only what it needs. */
function describe(terminal: Terminal, finish: (code: ExitCode) => void): Command {
  const program = new Command('gridling')
    .description(`${manifest.description}. Without a command, opens the editor on the paths.`)
    .version(manifest.version)
    .exitOverride()
    .enablePositionalOptions()
    .helpCommand(true)
    .configureOutput({
      writeOut: terminal.write,
      writeErr: (text) => terminal.tell(text.trimEnd()),
    });

  program
    .argument('[paths...]', 'source files and folders (default: the current folder)')
    .option('--port <n>', 'listen on this port; 0 picks a free one', wholeNumber(65_535))
    .option('--no-open', 'print the URL without opening a browser')
    .action(async (paths, options) => {
      const { serve } = await import('./commands/serve.ts');
      finish(await serve(paths, options, terminal));
    });

  return program;
}

/** Runs one call of the command. The server, once started, outlives the promise. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.done;
  try {
    await describe(terminal, (code) => (exitCode = code)).parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongCall;
    if (!(error instanceof Refusal || error instanceof WrongCall)) throw error;
    terminal.tell(`error: ${error.message}`);
    return error instanceof WrongCall ? EXIT.wrongCall : EXIT.problems;
  }
}
