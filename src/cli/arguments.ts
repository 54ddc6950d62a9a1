// Readers for the values of options.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseYaml } from '../formats/yaml.js';

export function wholeNumber(min: number): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= min) return value + 0;
    throw new InvalidArgumentError(`It must be a whole number${Number.isFinite(min) ? `, ${min} or more` : ''}.`);
  };
}

/** A list, a group, quoted text or null is read as YAML. Other text is kept as typed, for the schema to interpret. */
export function settingValue(key: string, text: string): unknown {
  const value = text.trim();
  if (/^(null|~)$/i.test(value)) return null;
  if (/^([[{"']|(true|false)$)/.test(value)) return parseYaml(value, `set ${key}`, 'bad-argument').value;
  return String(Number(value)) === value && Number.isFinite(Number(value)) ? Number(value) : value;
}

export function splitSetting(text: string): [key: string, value: string] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as key=value, such as shops.left.margin=25.');
  return [text.slice(0, equals).trim(), text.slice(equals + 1)];
}

export const seedOption = (): Option =>
  new Option('--seed <N>', 'repeat a run (default: a fresh seed, which is reported)').argParser(wholeNumber(-Infinity));

export const daysOption = (): Option =>
  new Option('--days <N>', 'how many days a market runs').argParser(wholeNumber(0)).conflicts('rounds');

export const roundsOption = (): Option =>
  new Option('--rounds <N>', 'how many rounds a battle runs at most').argParser(wholeNumber(0));

export const moduleOption = (): Option =>
  new Option(
    '--module <FILE>',
    "run this module, and use the game's own systems, conditions and actions that it exports",
  );

export const setOption = (): Option =>
  new Option('--set <key=value>', 'change a setting, such as shops.left.margin=25; may be repeated').argParser(
    (text, earlier: Record<string, unknown> = {}) => {
      const [key, value] = splitSetting(text);
      return { ...earlier, [key]: settingValue(key, value) };
    },
  );

/**
 * Commander gives an option the next word, whatever it is, so `--save --json` would write a file called `--json`.
 * This makes every option of a command refuse a flag as its value. A negative number is not a flag.
 */
export function refuseFlagsAsValues(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    const parse = option.parseArg ?? ((text: string): unknown => text);
    const isPath = /<(FILE|DIR)>/.test(option.flags);
    option.argParser((text, earlier: unknown) => {
      if (!/^(--|--?[a-z][\w-]*(=.*)?)$/is.test(text) && !(isPath && /^(-|\s*$)/.test(text)))
        return parse(text, earlier);
      const advice = isPath && text.trim() ? ` For a path of that name, write ./${text}` : '';
      throw new InvalidArgumentError(`${option.long} needs ${isPath ? 'a path' : 'a value'} after it.${advice}`);
    });
  }
}
