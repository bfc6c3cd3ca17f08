import { Command } from 'commander';
import { readEnvironment } from '../../core/settings/readEnvironment';
import { demoOption, type Operator } from '../plugin/operator';
import { checkDatabase } from './checkDatabase';
import { diagnose } from './diagnose';

export function doctorCommand(operator: Operator): Command {
  return new Command('doctor')
    .description('check the settings, the database, Discord and the live releases')
    .addOption(demoOption)
    .action(async (options: { demo?: boolean }) => {
      const findings = options.demo
        ? await checkDatabase(operator, operator.chosenClub(options))
        : await diagnose(operator, readEnvironment());
      for (const { level, message, mend } of findings) {
        console.log(`${level.padEnd(8)}${message}`);
        if (mend) console.log(`${''.padEnd(8)}→ ${mend}`);
      }
      const problems = findings.filter((finding) => finding.level === 'problem').length;
      console.log(problems === 0 ? '\nNo problems found.' : `\nProblems found: ${problems}.`);
      if (problems > 0) process.exitCode = 1;
    });
}
