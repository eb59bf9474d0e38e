import { Command, InvalidArgumentError } from 'commander';
import { MOST_XP, trainJob } from '../../analysis/tuning/train.ts';
import { plain } from '../../common/words.ts';
import { bundleInWords, priceInWords, trainingCaveats, trainingFindings } from '../../text/tuning.ts';
import { printNotes } from '../files.ts';
import { gather, setupFrom, wholeNumber } from '../flags.ts';
import { printJson, stdout } from '../output.ts';
import { onEveryCore } from '../progress.ts';
import { keepResult, printFound, readAll, type SearchFlags, withSearchFlags } from './improving.ts';

type Prices = Readonly<Record<string, number>>;

interface TrainFlags extends SearchFlags {
  readonly xp: number;
  readonly advantages?: boolean;
  readonly price?: Prices;
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('find the best ways for a duelist to spend experience points')
    .requiredOption('--xp <n>', 'how many there are to spend', wholeNumber(1, MOST_XP))
    .option('--advantages', 'allow advantages to be bought too')
    .option('--price <name=xp>', "the table's own price, such as trait=5 or luck=4; repeatable", withPrices);
  return withSearchFlags(command).action(run);
}

function withPrices(text: string, earlier: Prices = {}): Prices {
  const entries = gather(text).map((each) => {
    const [, name, xp] = /^(.+?) ?[=:] ?([1-9]\d?)$/.exec(each) ?? [];
    if (!name) throw new InvalidArgumentError('Give a name and a price from 1 to 99, such as trait=5.');
    return [name, Number(xp)];
  });
  return { ...earlier, ...Object.fromEntries(entries) };
}

async function run(a: string, others: string[], flags: TrainFlags): Promise<void> {
  const [own, ...party] = readAll(a, others, flags);
  const foes = party.map(({ sheet }) => sheet);
  const options = { advantages: flags.advantages, prices: flags.price };
  const training = await onEveryCore(
    'Searching',
    trainJob(own.sheet, foes, flags.xp, setupFrom(flags), options),
  );
  if (flags.json) printJson(training.ways);
  else {
    printFound(training, trainingFindings(training), (way) => bundleInWords(training, way), flags);
    const prices = training.prices.map(
      (price) => `  ${priceInWords(price)} (--price ${price.id}=${price.xp})`,
    );
    const notes = [...trainingCaveats(training), ...(flags.why ? ['The prices, in XP:', ...prices] : [])];
    if (notes.length) stdout.print(['', ...notes.map(plain)]);
  }
  printNotes([own, ...party], flags);
  keepResult(training, flags);
}
