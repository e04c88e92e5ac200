import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.ts';
import type { Settings } from '../settings.ts';
import { type Command, USAGE } from './command-line.ts';
import type { Outcome } from './outcome.ts';

/** Loads only the code that the command needs. `serve` gives nothing, and goes on running. */
export async function runCommand(
  command: Command,
  environment: NodeJS.ProcessEnv,
): Promise<Outcome | undefined> {
  async function settings(): Promise<Settings> {
    const { readSettings } = await import('../settings.ts');
    return readSettings(environment);
  }

  switch (command.name) {
    case 'help':
      return done(USAGE);
    case 'version':
      return done(JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version);
    case 'verify': {
      const { verify } = await import('./verify.ts');
      return verify(command.source);
    }
    case 'doctor': {
      const { doctor } = await import('./doctor.ts');
      return doctor(environment);
    }
    case 'serve': {
      const { serve } = await import('./serve.ts');
      await serve(await settings(), command.demo);
      return undefined;
    }
    case 'backup': {
      const { backUp } = await import('./backup.ts');
      return done(await backUp(await settings(), command.folder));
    }
    case 'restore': {
      const { restore } = await import('./backup.ts');
      return restore(await settings(), command.folder);
    }
    case 'sign-in-link': {
      const { signInLink } = await import('./sign-in-link.ts');
      return done(await signInLink(command.address, await settings()));
    }
    case 'role': {
      const { changeRole } = await import('./roles.ts');
      return done(await changeRole(command.role, command.address, await settings()));
    }
    case 'authors': {
      const { listAllAuthors } = await import('./roles.ts');
      return done(await listAllAuthors(await settings()));
    }
    case 'applications': {
      const { listApplications } = await import('./roles.ts');
      return done(await listApplications(await settings()));
    }
  }
}

function done(report: string): Outcome {
  return { report, exitCode: 0 };
}
