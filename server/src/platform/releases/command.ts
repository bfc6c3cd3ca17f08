import { Command } from 'commander';
import { chosenClub, demoOption } from '../../app/cli/chosenClub';
import { runOperatorTask } from '../operator/runOperatorTask';
import { scaffoldRemote } from './cli/scaffoldRemote';
import { changeLive, list, preview, publish } from './cli/shipping';

export const remoteCommand = new Command('remote').description(
  'ship remotes to the server at GUILDHALL_URL, with the token in GUILDHALL_TOKEN',
);

remoteCommand
  .command('new <name>')
  .description('in a clone of the repository: start a remote in remotes/NAME')
  .action(scaffoldRemote);
remoteCommand
  .command('publish <dir>')
  .description('upload a build, and print its version')
  .action(publish);
remoteCommand
  .command('preview <name> <version>')
  .description('print a link that runs a release in one browser')
  .action(preview);
remoteCommand
  .command('promote <name> <version>')
  .description('make a release live, if it passes the gate')
  .action((name: string, version: string) => changeLive('promote', name, version));
remoteCommand
  .command('rollback <name>')
  .description('return to the release that was live before')
  .action((name: string) => changeLive('rollback', name));
remoteCommand
  .command('unpin <name>')
  .description('follow the build bundled with the server again')
  .action((name: string) => changeLive('unpin', name));
remoteCommand.command('list').description('show each remote and its releases').action(list);
remoteCommand
  .command('token <name>')
  .description("on the server's machine: print a new token for a remote, replacing its old one")
  .addOption(demoOption)
  .action(async (name: string, options: { demo?: boolean }) => {
    const task = { name: 'issueReleaseToken', argument: name };
    console.log(await runOperatorTask(chosenClub(options), task));
  });
