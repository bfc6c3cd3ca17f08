import { Command, InvalidArgumentError } from 'commander';
import { OperatorError } from '../../core/OperatorError';
import { demoOption, type Operator } from '../plugin/operator';
import { updateProject } from './cli/ownProject';
import { scaffoldRemote } from './cli/scaffoldRemote';
import { changeLive, list, preview, promote, publish } from './cli/shipping';
import { status, watch } from './cli/status';
import { checkRemoteName } from './publisher';

interface ServiceOptions {
  demo?: boolean;
  remove?: boolean;
}

function readPercent(text: string): number {
  if (/^(100|[1-9]\d?)%?$/.test(text)) return Number.parseInt(text, 10);
  throw new InvalidArgumentError('Give a whole number from 1 to 100. "rollback" takes it to none.');
}

function readMinutes(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= 1440) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 1440.');
}

export function remoteCommand({ chosenClub, runTask }: Operator): Command {
  const remote = new Command('remote').description(
    'ship remotes to the server at GUILDHALL_URL, with the token in GUILDHALL_TOKEN',
  );

  remote
    .command('new <name>')
    .description('start a remote in ./NAME or, in a clone of the repository, in remotes/NAME')
    .option('--service', 'add a small service that keeps its own data')
    .action(scaffoldRemote);
  remote
    .command('update <dir>')
    .description('give a project that "new" made this Guildhall\'s packages')
    .action(updateProject);
  remote
    .command('publish <dir>')
    .description('upload a build, and print its version')
    .action(publish);
  remote
    .command('preview <name> <version>')
    .description('print a link that runs a release in one browser')
    .action(preview);
  remote
    .command('promote <name> <version>')
    .description('make a release live, if it passes the gate')
    .option('--percent <n>', 'give it to this share of the signed-in users only', readPercent)
    .action(promote);
  remote
    .command('rollback <name>')
    .description(
      'withdraw the partial release or, without one, return to the one that was live before',
    )
    .action((name: string) => changeLive('rollback', name));
  remote
    .command('unpin <name>')
    .description('follow the build bundled with the server again')
    .action((name: string) => changeLive('unpin', name));
  remote
    .command('status [name] [version]')
    .description("compare a release's errors and vitals with those of the one before")
    .option('--check', 'fail if the partial release has halted')
    .action(status);
  remote
    .command('watch <name>')
    .description('wait while the partial release runs, and fail as soon as it halts')
    .option('--minutes <n>', 'succeed if it still runs after this long', readMinutes, 30)
    .action(watch);
  remote.command('list').description('show each remote and its releases').action(list);
  remote
    .command('token <name>')
    .description("on the server's machine: print a new token for a remote, replacing its old one")
    .addOption(demoOption)
    .action(async (name: string, options: { demo?: boolean }) => {
      const task = { name: 'issueReleaseToken', argument: name };
      console.log(await runTask(chosenClub(options), task));
    });
  remote
    .command('service <name> [url]')
    .description("on the server's machine: send /v1/services/NAME/* to URL/*")
    .option('--remove', 'disconnect the service')
    .addOption(demoOption)
    .action(async (name: string, url: string | undefined, options: ServiceOptions) => {
      checkRemoteName(name);
      if (Boolean(url) === Boolean(options.remove)) {
        throw new OperatorError("Give either the service's address or --remove.");
      }
      const task = url
        ? { name: 'connectService', argument: `${name} ${url}` }
        : { name: 'disconnectService', argument: name };
      console.log(await runTask(chosenClub(options), task));
    });
  return remote;
}
