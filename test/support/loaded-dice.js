// Given to node's --import, this makes a process roll the same dice every time. Its secrets stay random.
import { mersenne } from 'pure-rand/generator/mersenne';

const generator = mersenne(1);
const real = crypto.getRandomValues.bind(crypto);

crypto.getRandomValues = (array) => {
  if (!(array instanceof Uint32Array)) return real(array);
  for (let at = 0; at < array.length; at++) array[at] = generator.next();
  return array;
};
